models:
  - name: int_race_misfits
    description: >
      One row per race day and ride that may be it, with how badly its length, effort, place,
      company and time of day fit.

unit_tests:
  - name: the_hard_ride_of_the_right_length_fits_and_a_longer_easy_one_does_not
    model: int_race_misfits
    given:
      - {input: "ref('int_short_rides')", rows: [{race_day_id: 1, ride_id: 3}]}
      - input: ref('int_stage_rides')
        format: csv
        rows: |
          race_day_id,ride_id,stage_km,distance_km,recorded_s,weighted_power_w,is_indoor,is_time_trial
          1,1,40,40,3300,320,false,false
          1,2,40,40,4200,160,false,false
          1,3,40,9,900,400,false,false
    expect:
      rows: [{ride_id: 1, misfit: 0}, {ride_id: 2, misfit: 2.772589}]
