models:
  - name: site_laps
    description: One row per lap.
    data_tests:
      - grain: {arguments: {columns: [lap_id]}}
