models:
  - name: int_plan_rides
    description: One row per ride, with what it takes to plan a day like it or to train as usual.

unit_tests:
  - name: a_ride_is_a_race_if_a_race_day_matches_it
    model: int_plan_rides
    given:
      - {input: "ref('rides')", rows: [{ride_id: 1}, {ride_id: 2}]}
      - {input: "ref('int_rides')", rows: [{ride_id: 1}, {ride_id: 2}]}
      - {input: "ref('race_days')", rows: [{ride_id: 1}, {ride_id: null}]}
    expect:
      rows: [{ride_id: 1, is_race: true}, {ride_id: 2, is_race: false}]
