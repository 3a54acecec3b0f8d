models:
  - name: site_routes
    description: One row per lap route.
    data_tests:
      - grain: {arguments: {columns: [route]}}
