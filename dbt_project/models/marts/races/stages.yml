models:
  - name: stages
    description: One row per race, date and stage on the calendar, with starters or without.
    columns:
      - {name: distance_km, description: "These three are the route's, else those of races.csv."}
      - {name: stage_number, description: "Its place in the race, from 1."}
    data_tests:
      - grain: {arguments: {columns: [stage_id]}}

unit_tests:
  - name: stages_are_numbered_as_they_are_ridden
    model: stages
    given:
      - {input: "ref('routes')", rows: []}
      - input: ref('int_calendar')
        format: csv
        rows: |
          stage_id,race_date,stage,rider,distance_km
          1,2024-06-01,Prologue,,5
          1,2024-06-01,Prologue,ana,6
          3,2024-06-02,10,,
          2,2024-06-02,9,,
    expect:
      format: csv
      rows: |
        stage_id,stage_number,distance_km,race_end_date
        1,1,5,2024-06-02
        2,2,,2024-06-02
        3,3,,2024-06-02
