models:
  - name: int_dead_meters
    description: One row per recorded ride whose power meter fell silent while the rider rode on.

unit_tests:
  - name: riding_on_without_power_is_a_dead_meter_and_a_descent_or_a_stop_is_not
    model: int_dead_meters
    overrides: {vars: {dead_meter_s: 2}}
    given:
      - input: ref('int_ride_seconds')
        format: csv
        rows: |
          ride_id,second,is_recorded,power_w,work_mj,speed_m_s,distance_m,altitude_m,heart_rate_bpm
          1,0,true,0,5,8,0,100,
          1,1,true,0,5,8,8,100,
          2,0,true,0,5,8,0,100,
          2,1,true,0,5,8,8,99,
          3,0,true,0,5,0,0,100,
          3,1,true,0,5,0,0,100,
          4,0,true,0,5,16,0,100,175
          4,1,true,0,5,16,16,100,175
    expect:
      rows: [{ride_id: 1, dead_meter_s: 2}, {ride_id: 4, dead_meter_s: 2}]
