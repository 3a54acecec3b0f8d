models:
  - name: int_weighted_power
    description: One row per recorded ride with power, with the fourth root of the mean fourth power of its 30 s mean.

unit_tests:
  # The 2 s means are 100, 200 and 300 W: ((1 + 16 + 81) / 3) ^ (1/4) × 100 = 239.07 W.
  - name: weighted_power_skips_a_pause
    model: int_weighted_power
    overrides: {vars: {weighted_power_window_s: 2}}
    given:
      - input: ref('int_ride_seconds')
        format: csv
        rows: |
          ride_id,second,is_power_known,work_mj
          1,0,true,100000
          1,1,true,200000
          1,2,false,200000
          1,3,true,500000
          1,4,true,800000
    expect:
      rows: [{weighted_power_w: 239.071}]
