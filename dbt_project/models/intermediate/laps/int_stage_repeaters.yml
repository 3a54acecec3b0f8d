models:
  - name: int_stage_repeaters
    description: One row per ride that may repeat a stage. A further stage leaves its row as it is.
    data_tests:
      - grain: {arguments: {columns: [ride_id]}}
