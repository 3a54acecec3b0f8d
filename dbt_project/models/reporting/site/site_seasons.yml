models:
  - name: site_seasons
    description: One row per rider and season.
    data_tests:
      - grain: {arguments: {columns: [rider, season]}}
