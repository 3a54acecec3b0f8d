models:
  - name: forecast_inputs
    description: >
      One row per race day, horizon and duration: what a forecast may know, and the outcome. A past
      day is here at every horizon, and a coming day at the one that it is issued at.
    columns:
      - name: horizon
        description: "race-day, race-start or weeks-ahead (30 days before the race's first day)."
      - {name: cutoff, description: The first day whose rides the forecast does not know.}
      - {name: unridden_share, description: The share of the 30 days before the race that it does not know.}
      - {name: recent_power_rides, description: In the 30 days before the cutoff.}
      - name: last5_w
        description: The mean of the last five race days, or with none, of those 30 days' rides.
      - {name: expected_s, description: "How long the stage should take, from its course and earlier races."}
      - {name: actual_w, description: The outcome. Null for a coming day and where the ride was shorter.}
    data_tests:
      - grain: {arguments: {columns: [race_day_id, horizon, duration_s]}}
      - holds: {arguments: {conditions: [cutoff <= race_date, not (is_coming and actual_w is not null)]}}

unit_tests:
  - name: each_horizon_knows_only_the_rides_before_its_cutoff
    description: >
      Ana raced daily from 1 to 8 June, at 100 W more each day. Day 7 is the third of a race.
      Day 20 is to come, and she takes half the reference rider's time.
    model: forecast_inputs
    overrides:
      macros: {forecast_durations_s: [300]}
    given:
      - &now {input: "ref('as_of')", rows: [{as_of_date: 2024-06-08}]}
      - &no_weights {input: "ref('stg_measurements')", rows: []}
      - &doses
        input: ref('training_doses')
        rows:
          - {race_day_id: 7, altitude_days: 12, home_altitude_days: 3}
          - {race_day_id: 20, altitude_days: 5, home_altitude_days: 30}
      - input: ref('race_days')
        format: csv
        rows: |
          race_day_id,ride_id,rider,race_date,race_start_date,has_outcome,is_coming
          7,7,ana,2024-06-07,2024-06-05,true,false
          20,,ana,2024-06-20,2024-06-20,false,true
      - input: ref('race_courses')
        rows:
          - {race_day_id: 7, duration_s: 300, reference_s: 1000}
          - {race_day_id: 20, duration_s: 300, reference_s: 1000}
      - input: ref('rider_days')
        rows: [{rider: ana, day: 2024-06-06, training_load: 50, fitness: 80}]
      - input: ref('rides')
        format: sql
        rows: >
          select 'ana' as rider, date '2024-05-31' + range::int as ride_date, true as has_power
          from range(1, 9)
      - input: ref('rider_efforts')
        format: sql
        rows: >
          select range as ride_id, 'ana' as rider, date '2024-05-31' + range::int as day,
            300 as duration_s, 100.0 * range as power_w, true as is_race, false as is_time_trial,
            3000 as recorded_s, 6000 as reference_s
          from range(1, 9)
    expect:
      format: csv
      rows: |
        race_day_id,horizon,cutoff,recent_power_rides,last5_w,eve_load_share,expected_s,altitude_days,actual_w
        7,race-day,2024-06-07,6,400,0.5,500,12,700
        7,race-start,2024-06-05,4,250,,500,12,700
        7,weeks-ahead,2024-05-06,0,,,800,3,700
        20,weeks-ahead,2024-06-09,8,600,,500,16,

  - name: before_a_first_race_the_simple_rule_takes_the_last_30_days
    description: No ride lasted 10 minutes, so that is 250 W × 2^−0.1.
    model: forecast_inputs
    overrides:
      macros: {forecast_durations_s: [300, 600]}
    given:
      - *now
      - *no_weights
      - *doses
      - {input: "ref('rider_days')", rows: []}
      - {input: "ref('rides')", rows: []}
      - input: ref('race_days')
        rows:
          - {race_day_id: 20, rider: ana, race_date: 2024-06-09, race_start_date: 2024-06-09, is_coming: true}
      - input: ref('race_courses')
        rows: [{race_day_id: 20, duration_s: 300}, {race_day_id: 20, duration_s: 600}]
      - input: ref('rider_efforts')
        format: csv
        rows: |
          ride_id,rider,day,duration_s,power_w,is_race
          1,ana,2024-05-09,300,900,false
          2,ana,2024-05-10,300,200,false
          3,ana,2024-06-08,300,300,false
    expect:
      rows:
        - {duration_s: 300, horizon: race-day, earlier_race_days: 0, last5_w: 250}
        - {duration_s: 600, horizon: race-day, earlier_race_days: 0, last5_w: 233.258}
