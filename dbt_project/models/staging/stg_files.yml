models:
  - name: stg_files
    description: One row per file or archive member, as ingest catalogued it.
    data_tests:
      - grain: {arguments: {columns: [recording_id]}}
