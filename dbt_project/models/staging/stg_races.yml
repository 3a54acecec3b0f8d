models:
  - name: stg_races
    description: One row per rider, date, race and stage of races.csv.
    data_tests:
      - grain: {arguments: {columns: [race_day_id]}}
