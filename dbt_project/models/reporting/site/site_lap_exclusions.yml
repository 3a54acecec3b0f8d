models:
  - name: site_lap_exclusions
    description: One row per lap and configuration that leaves it out.
    data_tests:
      - grain: {arguments: {columns: [lap_id, configuration]}}
