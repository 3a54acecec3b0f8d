models:
  - name: climbs
    description: One row per ride and climb.
    columns:
      - {name: climb_id, description: "Shared by every ascent of one climb, and by the routes that have it."}
      - {name: category, description: "4, 3, 2, 1 or HC."}
      - {name: prior_work_kj, description: The ride's work before the foot.}
      - {name: fade_pct, description: How much less power the upper half had than the lower.}
    data_tests:
      - grain: {arguments: {columns: [ride_id, start_s]}}
