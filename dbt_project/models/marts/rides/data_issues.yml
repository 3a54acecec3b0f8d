models:
  - name: data_issues
    description: One row per thing that needs a look, with what to do about it.
    columns:
      - name: rider
        data_tests:
          - relationships: {arguments: {to: ref('riders'), field: rider}}
    data_tests:
      - holds: {arguments: {conditions: [problem is not null, advice is not null]}}
