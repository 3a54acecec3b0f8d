models:
  - name: int_ride_seconds
    description: >
      One row per ride and elapsed second: the grid. It includes duplicates and excluded files.
      It lies in Parquet, named relative to the workspace, so query it from that folder. Testing
      it would read every second in every refresh; int_ride_totals is tested in its place.
    columns:
      - {name: second, description: "Seconds since the ride's first record."}
      - {name: records, description: How many of the file's records fell in this second.}
      - {name: is_recorded, description: False during a pause in the recording.}
      - {name: is_spike, description: An impossible power reading was removed here.}
      - {name: is_power_measured, description: "The meter gave a reading, trusted or not."}
      - {name: is_power_known, description: Power is a trusted reading or fills a short gap.}
      - {name: power_w, description: "0 in a long gap; null throughout a ride without a meter."}
      - {name: work_mj, description: "Millijoules done up to and including this second."}
      - {name: distance_m, description: "From the odometer, else from speed, else from the GPS."}

unit_tests:
  - name: readings_in_one_second_are_averaged_field_by_field
    model: int_ride_seconds
    given:
      - &one_ride
        input: ref('int_clock_stretches')
        rows: [{recording_id: 1, ride_id: 1, first_record: 0, last_record: 99, shift_s: 0}]
      - &trusted
        input: ref('int_recordings')
        rows: [{recording_id: 1, power_factor: 1, is_power_distrusted: false}]
      - input: ref('stg_samples')
        format: csv
        rows: |
          recording_id,record,clock_s,power_w,heart_rate_bpm
          1,0,0,100,
          1,1,0.5,201,
          1,2,0.9,,140
          1,3,1,300,150
    expect:
      rows:
        - {second: 0, records: 3, power_w: 150.5, heart_rate_bpm: 140, work_mj: 150500, altitude_m: null}
        - {second: 1, records: 1, power_w: 300, heart_rate_bpm: 150, work_mj: 450500, altitude_m: null}
  - name: a_short_gap_takes_the_reading_that_ends_it_and_a_longer_one_is_zero
    model: int_ride_seconds
    overrides: {vars: {max_fill_s: 2}}
    given:
      - *one_ride
      - *trusted
      - input: ref('stg_samples')
        format: csv
        rows: |
          recording_id,record,clock_s,power_w,altitude_m,distance_m
          1,0,0,100,50,1000
          1,1,3,200,60,1030
          1,2,7,300,70,1040
    expect:
      format: csv
      rows: |
        second,power_w,is_recorded,altitude_m,distance_m
        0,100,true,50,
        1,200,true,60,10
        2,200,true,60,20
        3,200,true,60,30
        4,0,false,,30
        5,0,false,,30
        6,0,false,,30
        7,300,true,70,40
  - name: a_spike_counts_as_missing_and_a_sprint_stays
    model: int_ride_seconds
    given:
      - *one_ride
      - *trusted
      - input: ref('stg_samples')
        format: csv
        rows: |
          recording_id,record,clock_s,power_w
          1,0,0,1700
          1,1,1,47140
          1,2,2,250
    expect:
      rows:
        - {second: 0, power_w: 1700, is_spike: false, is_power_measured: true}
        - {second: 1, power_w: 250, is_spike: true, is_power_measured: false}
        - {second: 2, power_w: 250, is_spike: false, is_power_measured: true}
  - name: a_channel_that_never_leaves_zero_is_a_missing_sensor
    model: int_ride_seconds
    given:
      - *one_ride
      - *trusted
      - input: ref('stg_samples')
        format: csv
        rows: |
          recording_id,record,clock_s,power_w,heart_rate_bpm,altitude_m,speed_m_s
          1,0,0,0,0,0,8
          1,1,1,0,0,0,9
    expect:
      rows:
        - {second: 0, power_w: null, heart_rate_bpm: null, altitude_m: null, distance_m: 8}
        - {second: 1, power_w: null, heart_rate_bpm: null, altitude_m: null, distance_m: 17}
  - name: overrides_scale_power_or_set_it_aside
    model: int_ride_seconds
    given:
      - input: ref('int_clock_stretches')
        rows:
          - {recording_id: 1, ride_id: 1, first_record: 0, last_record: 0, shift_s: 0}
          - {recording_id: 2, ride_id: 2, first_record: 0, last_record: 0, shift_s: 0}
      - input: ref('int_recordings')
        rows:
          - {recording_id: 1, power_factor: 1.05, is_power_distrusted: false}
          - {recording_id: 2, power_factor: 1, is_power_distrusted: true}
      - input: ref('stg_samples')
        rows:
          - {recording_id: 1, record: 0, clock_s: 0, power_w: 200}
          - {recording_id: 2, record: 0, clock_s: 0, power_w: 200}
    expect:
      rows:
        - {ride_id: 1, power_w: 210}
        - {ride_id: 2, power_w: null}
