models:
  - name: route_climbs
    description: One row per route with heights, and climb.
    data_tests:
      - grain: {arguments: {columns: [route, summit_km]}}
