models:
  - name: stg_starters
    description: One row per race, year and rider of starters.csv.
    columns:
      - name: status
        data_tests:
          - accepted_values: {arguments: {values: [starter, reserve, dns, dnf]}}
      - {name: stop_date, description: Of the stage that was not started or not finished.}
