models:
  - name: big_days
    description: One row per rider and day with at least 2,000 kJ of work.
    columns:
      - name: work_kj
        data_tests: [not_null]
      - name: rider
        data_tests:
          - relationships:
              arguments: { to: ref('riders'), field: rider }
