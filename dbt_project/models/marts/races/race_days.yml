models:
  - name: race_days
    description: One row per rider and race day, past or coming, with the ride that matches it.
    columns:
      - {name: race_id, description: "Shared by all riders' days of one name, at most three days apart."}
      - {name: race_start_date, description: "This rider's first day of the race."}
      - {name: ride_id, description: "The longest of the date; on a time trial day, the one with the best 5 minutes."}
      - {name: max_altitude_m, description: "The ride's, else the route's, else that of races.csv."}
      - {name: is_coming, description: It has no ride and is not before the as-of date.}
      - {name: has_outcome, description: Its ride has power from a meter that worked.}
    data_tests:
      - grain: {arguments: {columns: [race_day_id]}}
      - holds:
          arguments:
            conditions: [race_start_date <= race_date, not (is_coming and has_outcome)]

unit_tests:
  - name: time_trials_are_known_by_their_column_else_by_whole_words
    model: race_days
    given:
      - {input: "ref('rides')", rows: []}
      - {input: "ref('ride_curves')", rows: []}
      - {input: "ref('routes')", rows: []}
      - &now {input: "ref('as_of')", rows: [{as_of_date: 2024-06-05}]}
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
  - name: a_day_matches_the_longest_ride_or_a_time_trial_the_hardest
    model: race_days
    given:
      - {input: "ref('routes')", rows: [{route: col, max_altitude_m: 2100}]}
      - *now
      - input: ref('ride_curves')
        rows: [{ride_id: 3, duration_s: 300, power_w: 250}, {ride_id: 4, duration_s: 300, power_w: 400}]
      - input: ref('rides')
        format: csv
        rows: |
          ride_id,rider,ride_date,recorded_s,max_altitude_m,has_power,has_dead_meter
          1,ana,2024-06-01,900,1600,true,false
          2,ana,2024-06-01,9000,1500,true,true
          3,ana,2024-06-02,5000,100,true,false
          4,ana,2024-06-02,1500,1501,true,false
      - input: ref('stg_races')
        format: csv
        rows: |
          race_day_id,rider,race_date,race,stage,route
          1,ana,2024-06-01,Tour,1,
          2,ana,2024-06-02,Tour,TT,
          3,ana,2024-06-04,TOUR,3,
          4,ana,2024-06-07,Tour,4,col
          5,ana,2024-06-12,Tour,,
    expect:
      format: csv
      rows: |
        race_day_id,ride_id,is_mountain,has_outcome,is_coming,race_start_date
        1,2,false,false,false,2024-06-01
        2,4,true,true,false,2024-06-01
        3,,false,false,false,2024-06-01
        4,,true,false,true,2024-06-01
        5,,false,false,true,2024-06-12
