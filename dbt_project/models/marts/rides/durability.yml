models:
  - name: durability
    description: One row per ride, prior work and duration, with the best effort that starts after that work.
    data_tests:
      - grain: {arguments: {columns: [ride_id, prior_work_kj, duration_s]}}
