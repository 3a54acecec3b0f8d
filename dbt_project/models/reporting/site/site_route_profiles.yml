models:
  - name: site_route_profiles
    description: One row per route of a coming race day and point of its profile.
    data_tests:
      - grain: {arguments: {columns: [route, distance_km]}}
