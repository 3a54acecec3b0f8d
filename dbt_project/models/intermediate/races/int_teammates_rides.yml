models:
  - name: int_teammates_rides
    description: One row per race day and ride that it could be, with what the other starters rode.

unit_tests:
  # Without positions. 1 and 2 ride the stage, 3 starts with them and stops, and 4 starts hours later.
  - name: a_start_is_shared_only_with_two_others_if_nothing_else_says_so
    model: int_teammates_rides
    given:
      - input: ref('int_stage_rides')
        format: csv
        rows: |
          race_day_id,ride_id,rider,stage_id,stages_of_day,is_indoor,is_time_trial,is_shared,distance_km,started_at
          1,1,a,1,1,false,false,false,180,2024-06-01 11:00:00
          2,2,b,1,1,false,false,false,180,2024-06-01 11:02:00
          3,3,c,1,1,false,false,false,60,2024-06-01 11:00:00
          4,4,d,1,1,false,false,false,60,2024-06-01 14:00:00
    expect:
      format: csv
      rows: |
        ride_id,teammates_km,started_with_them,all_stopped_here
        1,60,true,false
        2,60,true,false
        3,180,true,false
        4,180,false,false
