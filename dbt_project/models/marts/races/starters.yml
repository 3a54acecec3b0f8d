models:
  - name: starters
    description: One row per race and rider that starters.csv names for it.
    columns:
      - {name: status, description: "starter, reserve, dns or dnf."}
      - {name: stop_date, description: Of the stage that was not started or not finished.}

unit_tests:
  - name: a_start_list_holds_for_its_year_and_an_abandon_for_its_race
    model: starters
    given:
      - input: ref('int_calendar')
        rows:
          - {race_id: 1, race: Cup, race_date: 2024-06-01}
          - {race_id: 2, race: Cup, race_date: 2024-06-08}
          - {race_id: 3, race: Cup, race_date: 2025-06-01}
      - input: ref('stg_starters')
        rows: [{race: Cup, year: 2024, rider: ana, status: dnf, stop_date: 2024-06-01}]
    expect:
      rows: [{race_id: 1, status: dnf}, {race_id: 2, status: starter}]
