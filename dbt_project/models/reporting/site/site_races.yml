models:
  - name: site_races
    description: One row per race, which leads to its next day or, once it is over, to its first.

unit_tests:
  - name: a_race_under_way_leads_to_its_next_day
    model: site_races
    given:
      - input: ref('race_pages')
        format: csv
        rows: |
          race_id,rider,race_date,page,is_coming
          1,ana,2024-07-01,one,false
          1,bo,2024-07-01,one,false
          1,ana,2024-07-02,two,true
          1,ana,2024-07-03,three,true
    expect:
      rows: [{page: two, race_date: 2024-07-02, days: 3, riders: 2, coming_days: 2, coming_riders: 1}]
