models:
  - name: int_stray_stages
    description: One row per numbered stage whose date has set it apart from its race.

unit_tests:
  - name: a_stage_a_month_off_is_listed_and_the_rounds_of_a_series_are_not
    model: int_stray_stages
    given:
      - input: ref('stages')
        format: csv
        rows: |
          race,race_id,stage,race_date,race_start_date,race_end_date
          Giro,1,Stage 1,2024-05-01,2024-05-01,2024-05-03
          Giro,1,Stage 3,2024-05-03,2024-05-01,2024-05-03
          Giro,2,Stage 2,2024-06-02,2024-06-02,2024-06-02
          Cup,3,Round 1,2024-05-01,2024-05-01,2024-05-01
          Cup,4,Round 2,2024-05-08,2024-05-08,2024-05-08
    expect:
      rows: [{issue_date: 2024-06-02}]
