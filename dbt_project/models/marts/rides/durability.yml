models:
  - name: durability
    description: One row per ride, prior work and duration, with the best effort that starts after that work.
    columns:
      - name: ride_id
        data_tests:
          - relationships: {arguments: {to: ref('rides'), field: ride_id}}
    data_tests:
      - grain: {arguments: {columns: [ride_id, prior_work_kj, duration_s]}}
