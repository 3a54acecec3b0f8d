models:
  - name: stage_demands
    description: One row per coming stage with a profile and candidate, with the work and time to expect in a bunch.
    data_tests:
      - grain: {arguments: {columns: [stage_id, rider]}}
