models:
  - name: site_lap_styles
    description: One row per clustered lap and configuration.
    data_tests:
      - grain: {arguments: {columns: [lap_id, configuration]}}
