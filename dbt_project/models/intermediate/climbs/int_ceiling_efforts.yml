models:
  - name: int_ceiling_efforts
    description: One row per ride and duration of its curve that a climb can last, with where and when it was ridden.
    data_tests:
      - grain: {arguments: {columns: [ride_id, duration_s]}}
