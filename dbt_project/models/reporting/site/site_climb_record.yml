models:
  - name: site_climb_record
    description: One row per rider, and one for all, of the record of times and ceilings.
    data_tests:
      - holds: {arguments: {conditions: [passed_pct between 0 and 100]}}
