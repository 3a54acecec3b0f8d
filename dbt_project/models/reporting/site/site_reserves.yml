models:
  - name: site_reserves
    description: One row per race and rider in reserve for it.
    data_tests:
      - grain: {arguments: {columns: [race_id, rider_name]}}
