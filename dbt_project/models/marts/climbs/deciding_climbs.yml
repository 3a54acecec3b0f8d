models:
  - name: deciding_climbs
    description: One row per coming road stage, candidate and climb that decides it.
    data_tests:
      - grain: {arguments: {columns: [stage_id, rider, summit_km]}}
