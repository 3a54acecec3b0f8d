models:
  - name: site_style_sections
    description: One row per style and section of its route.
    data_tests:
      - grain: {arguments: {columns: [route, configuration, cluster, section]}}
