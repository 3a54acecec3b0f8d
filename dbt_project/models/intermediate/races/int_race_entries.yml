models:
  - name: int_race_entries
    description: One row per rider and race day of races.csv, with its race and whether it is a time trial.

unit_tests:
  - name: time_trials_are_known_by_their_column_else_by_whole_words
    model: int_race_entries
    given:
      - input: ref('stg_races')
        format: csv
        rows: |
          race_day_id,race,stage,time_trial
          1,Tatton Classic,,
          2,Tour,Stage 3 (ITT),
          3,Contre la Montre des Vignes,,
          4,Vuelta,Prólogo,
          5,Club TT,,false
          6,Hill Climb,,true
    expect:
      format: csv
      rows: |
        race_day_id,is_time_trial
        1,false
        2,true
        3,true
        4,true
        5,false
        6,true
  - name: days_of_one_name_are_one_race_until_a_longer_gap
    model: int_race_entries
    given:
      - input: ref('stg_races')
        format: csv
        rows: |
          race_day_id,rider,race_date,race
          1,ana,2024-06-01,Tour
          2,ana,2024-06-04,TOUR
          3,ana,2024-06-08,Tour
          4,bo,2024-06-02,Tour
    expect:
      format: csv
      rows: |
        race_day_id,race_start_date,squad_start_date
        1,2024-06-01,2024-06-01
        2,2024-06-01,2024-06-01
        3,2024-06-08,2024-06-08
        4,2024-06-02,2024-06-01
