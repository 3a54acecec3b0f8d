models:
  - name: site_style_riders
    description: One row per route, configuration and rider who has a usual style.
    data_tests:
      - grain: {arguments: {columns: [route, configuration, rider]}}
