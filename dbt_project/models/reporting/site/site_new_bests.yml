models:
  - name: site_new_bests
    description: One row per rider and duration with a new best.
    data_tests:
      - grain: {arguments: {columns: [rider, duration_s]}}
