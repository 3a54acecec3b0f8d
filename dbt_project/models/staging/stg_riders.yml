models:
  - name: stg_riders
    description: One row per rider, whether known from a folder or from riders.csv.
    data_tests:
      - grain: {arguments: {columns: [rider]}}
