models:
  - name: ride_zones
    description: One row per ride, measure (power or heart_rate) and zone, with the seconds spent in it.
    columns:
      - name: measure
        data_tests:
          - accepted_values: {arguments: {values: [power, heart_rate]}}
      - name: ride_id
        data_tests:
          - relationships: {arguments: {to: ref('rides'), field: ride_id}}
    data_tests:
      - grain: {arguments: {columns: [ride_id, measure, zone]}}

unit_tests:
  - name: a_bound_belongs_to_the_zone_below_and_a_pause_to_none
    model: ride_zones
    given:
      - input: ref('rides')
        rows: [{ride_id: 1, ftp_w: 200, threshold_heart_rate_bpm: 160}]
      - input: ref('int_ride_seconds')
        format: csv
        rows: |
          ride_id,is_power_known,power_w,heart_rate_bpm
          1,true,150,120
          1,true,151,120
          1,true,301,161
          1,false,0,
    expect:
      format: csv
      rows: |
        measure,zone,zone_s
        power,2,1
        power,3,1
        power,7,1
        heart_rate,1,2
        heart_rate,5,1
