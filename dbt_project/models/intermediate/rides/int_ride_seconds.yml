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
  - name: overrides_scale_power_or_set_it_aside_and_distance_falls_back_on_speed
    description: Each has a second without power. Ride 1 has an odometer, and ride 2 only speed.
    model: int_ride_seconds
    given:
      - input: ref('int_clock_stretches')
        rows: [{recording_id: 1, ride_id: 1}, {recording_id: 2, ride_id: 2}]
      - input: ref('int_recordings')
        rows:
          - {recording_id: 1, power_factor: 1.05, is_power_distrusted: false}
          - {recording_id: 2, power_factor: 1, is_power_distrusted: true}
      - input: ref('int_filled_seconds')
        format: sql
        rows: |
          select ride_id, second, if(second = 1, null, 200) as power_w, 8 as speed_m_s,
            1000 + 10 * second as odometer_m, ride_id = 1 as has_odometer, true as has_speed,
            true as has_power, false as has_cadence, false as has_altitude, 0 as altitude_m,
            1 as records, true as is_recorded, false as is_spike, second != 1 as is_power_measured,
            0 as heart_rate_bpm, 0 as cadence_rpm, 0 as latitude, 0 as longitude
          from range(1, 3) as rides (ride_id), range(3) as seconds (second)
    expect:
      format: csv
      rows: |
        ride_id,second,power_w,is_power_known,work_mj,distance_m,altitude_m
        1,0,210,true,210000,,
        1,1,0,false,210000,10,
        1,2,210,true,420000,20,
        2,0,,false,,8,
        2,1,,false,,16,
        2,2,,false,,24,
