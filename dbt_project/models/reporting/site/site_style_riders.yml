models:
  - name: site_style_riders
    description: One row per route, configuration and rider, with their usual style.
    data_tests:
      - grain: {arguments: {columns: [route, configuration, rider]}}
