models:
  - name: race_days
    description: One row per rider and race day, past or coming, with the ride that matches it.
    columns:
      - name: route
        data_tests:
          - relationships: {arguments: {to: ref('routes'), field: route}}
      - name: rider
        data_tests:
          - relationships: {arguments: {to: ref('riders'), field: rider}}
      - {name: race_id, description: "Shared by all riders' days of one name, at most three days apart."}
      - {name: race_start_date, description: "This rider's first day of the race."}
      - name: ride_id
        description: "The longest of the date; on a time trial day, the one with the best 5 minutes."
        data_tests:
          - relationships: {arguments: {to: ref('rides'), field: ride_id}}
      - {name: max_altitude_m, description: "The ride's, else the route's, else that of races.csv."}
      - {name: is_coming, description: It has no ride and is not before the as-of date.}
      - {name: has_outcome, description: Its ride has power from a meter that worked.}
    data_tests:
      - grain: {arguments: {columns: [race_day_id]}}
      - holds:
          arguments:
            conditions: [race_start_date <= race_date, not (is_coming and has_outcome)]

unit_tests:
  - name: a_day_matches_the_longest_ride_or_a_time_trial_the_hardest
    model: race_days
    given:
      - {input: "ref('routes')", rows: [{route: col, max_altitude_m: 2100}]}
      - {input: "ref('as_of')", rows: [{as_of_date: 2024-06-05}]}
      - input: ref('int_efforts')
        rows:
          - {ride_id: 3, duration_s: 300, effort_rank: 1, power_w: 250}
          - {ride_id: 4, duration_s: 300, effort_rank: 1, power_w: 400}
      - input: ref('rides')
        format: csv
        rows: |
          ride_id,rider,ride_date,recorded_s,max_altitude_m,has_power,has_dead_meter
          1,ana,2024-06-01,900,1600,true,false
          2,ana,2024-06-01,9000,1500,true,true
          3,ana,2024-06-02,5000,100,true,false
          4,ana,2024-06-02,1500,1501,true,false
      - input: ref('int_race_entries')
        format: csv
        rows: |
          race_day_id,rider,race_date,is_time_trial,route
          1,ana,2024-06-01,false,
          2,ana,2024-06-02,true,
          3,ana,2024-06-04,false,
          4,ana,2024-06-07,false,col
    expect:
      format: csv
      rows: |
        race_day_id,ride_id,is_mountain,has_outcome,is_coming
        1,2,false,false,false
        2,4,true,true,false
        3,,false,false,false
        4,,true,false,true
