models:
  - name: int_race_matches
    description: One row per race day that has its ride.

unit_tests:
  # Ride 7 fits both of Ana's stages best. Bo has one file for two stages.
  - name: one_ride_is_one_stage
    model: int_race_matches
    given:
      - input: ref('int_race_misfits')
        format: csv
        rows: |
          rider,race_day_id,ride_id,misfit
          ana,1,7,0.1
          ana,1,8,3
          ana,2,7,1
          ana,2,8,2
          bo,3,9,0.1
          bo,4,9,1
    expect:
      rows: [{race_day_id: 1, ride_id: 7}, {race_day_id: 2, ride_id: 8}, {race_day_id: 3, ride_id: 9}]
