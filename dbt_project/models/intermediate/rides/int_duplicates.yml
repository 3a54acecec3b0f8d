models:
  - name: int_duplicates
    description: One row per recorded ride that gives way to a richer recording of the same ride.
    data_tests:
      - grain: {arguments: {columns: [ride_id]}}

unit_tests:
  # 1 has power; 2 is a watch on the same ride; 3 an export of it two hours off; 4 a teammate
  # beside it; 5 the ride home.
  - name: one_ride_counts_once_and_the_richer_recording_wins
    model: int_duplicates
    given:
      - input: ref('int_ride_starts')
        format: csv
        rows: |
          ride_id,recording_id,is_utc,started_at
          1,1,true,2024-06-01 09:00:00
          2,2,true,2024-06-01 08:58:00
          3,3,false,2024-06-01 11:00:00
          4,4,true,2024-06-01 09:00:00
          5,5,true,2024-06-01 10:00:00
      - input: ref('int_recordings')
        format: csv
        rows: |
          recording_id,rider,format,source_file,is_excluded
          1,ana,fit,1,false
          2,ana,fit,2,false
          3,ana,csv,3,false
          4,bo,fit,4,false
          5,ana,fit,5,false
      - input: ref('int_ride_totals')
        format: csv
        rows: |
          ride_id,elapsed_s,distance_km,work_kj,power_measured_s,heart_rate_s,position_s,altitude_s,cadence_s,sampled_s
          1,3600,30,700,3600,0,3600,0,0,3600
          2,3800,31,,0,3800,3800,3800,0,3800
          3,3600,30,700,3600,0,0,0,0,3600
          4,3600,30,700,3600,0,3600,0,0,3600
          5,1800,12,300,1800,0,1800,0,0,1800
    expect:
      rows:
        - {ride_id: 2, kept_ride_id: 1}
        - {ride_id: 3, kept_ride_id: 1}
