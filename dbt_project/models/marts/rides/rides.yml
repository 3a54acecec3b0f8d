models:
  - name: rides
    description: One row per ride. Weight and FTP are those of its date.
    columns:
      - name: source_file
        data_tests:
          - relationships: {arguments: {to: ref('import_files'), field: source_file}}
      - name: rider
        data_tests:
          - relationships: {arguments: {to: ref('riders'), field: rider}}
      - {name: started_at, description: "UTC, or the file's clock where no zone is known."}
      - {name: ride_date, description: The local date of the start.}
      - {name: recorded_s, description: Elapsed seconds less the pauses in the recording.}
      - {name: mean_power_w, description: "Over the seconds whose power is known; coasting counts."}
      - {name: sea_level_power_w, description: "Mean power corrected for altitude (Bassett et al. 1999)."}
      - {name: high_altitude_s, description: Time above mountain_altitude_m.}
      - {name: intensity, description: Weighted power over FTP.}
      - {name: training_load, description: "100 × hours × intensity². Null with neither FTP and power nor heart rate."}
      - {name: is_load_estimate, description: The load comes from heart rate.}
    data_tests:
      - grain: {arguments: {columns: [ride_id]}}
      - holds:
          arguments:
            conditions:
              - mean_power_w between 0 and max_power_w + 0.01
              - training_load >= 0
              - not is_indoor or max_altitude_m is null

unit_tests:
  # 100 × 2 h × (240 / 300)² = 128. From heart rate: 100 × 1 h × ((140 − 60) / (160 − 60))² = 64.
  - name: load_comes_from_power_else_from_heart_rate
    model: rides
    given:
      - input: ref('ftp_by_date')
        rows: [{rider: ana, day: 2024-06-01, ftp_w: 300, threshold_heart_rate_bpm: 160, is_acclimatised: false}]
      - input: ref('int_rides')
        format: csv
        rows: |
          ride_id,rider,ride_date,work_kj,power_known_s,weighted_power_w,has_dead_meter,heart_rate_s,mean_heart_rate_bpm,mean_square_heart_rate,unacclimatised_factor
          1,ana,2024-06-01,1440,7200,240,false,7200,150,22500,1.1
          2,ana,2024-06-01,,0,,false,3600,140,19600,
          3,ana,2024-06-01,72,360,200,true,3600,140,19600,
          4,ana,2024-06-01,,0,,false,0,,,
    expect:
      format: csv
      rows: |
        ride_id,mean_power_w,sea_level_power_w,intensity,training_load,is_load_estimate
        1,200,220,0.8,128,false
        2,,,,64,true
        3,200,,0.6667,64,true
        4,,,,,false
