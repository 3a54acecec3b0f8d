models:
  - name: stg_races
    description: One row per date, race and stage of races.csv, and per rider where it names one.
    data_tests:
      - holds: {arguments: {conditions: [race_date is not null, race is not null]}}
