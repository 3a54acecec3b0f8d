models:
  - name: stg_overrides
    description: One row per file and action of overrides.csv.
    data_tests:
      - grain: {arguments: {columns: [source_file, action]}}
