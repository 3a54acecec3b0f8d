models:
  - name: site_route_models
    description: One row per lap route and configuration, with whether its styles are stable.
    data_tests:
      - grain: {arguments: {columns: [route, configuration]}}
