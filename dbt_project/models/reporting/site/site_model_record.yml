models:
  - name: site_model_record
    description: One row per model and slice of the record, under the names that readers know.
    data_tests:
      - grain: {arguments: {columns: [model, slice, label]}}
