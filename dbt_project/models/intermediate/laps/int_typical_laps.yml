models:
  - name: int_typical_laps
    description: >
      One row per lap that advice rests on: a rider's latest five on a route without a long stop,
      within a year of their last. If any of that year has power, only those with power count.
    columns:
      - {name: best_s, description: "With best_power_w, the rider's best on the route in that year."}
    data_tests:
      - grain: {arguments: {columns: [lap_id]}}

unit_tests:
  - name: advice_rests_on_recent_laps_without_a_stop_and_with_power_if_any_has
    model: int_typical_laps
    given:
      - input: ref('laps')
        format: csv
        rows: |
          lap_id,rider,ride_date,elapsed_s,power_w,has_long_stop
          1,ana,2022-06-01,500,300,false
          2,ana,2024-06-01,600,200,false
          3,ana,2024-06-02,590,,false
          4,ana,2024-06-03,900,210,true
          5,bo,2024-06-01,700,,false
    expect:
      rows:
        - {lap_id: 2, best_s: 590, best_power_w: 200}
        - {lap_id: 5, best_s: 700, best_power_w: null}
