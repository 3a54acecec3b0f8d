models:
  - name: settled_history
    description: One row per rider or race in history/ whose lost forecasts staff have marked as checked.
    data_tests:
      - grain: {arguments: {columns: [source_file]}}
