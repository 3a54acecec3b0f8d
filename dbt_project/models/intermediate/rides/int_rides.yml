models:
  - name: int_rides
    description: >
      One row per ride that counts: dated, not after the as_of setting, not excluded and not a
      duplicate. An indoor or virtual ride has no altitude.
    data_tests:
      - grain: {arguments: {columns: [ride_id]}}

unit_tests:
  # 1 says that it is virtual; 2 is a trainer in a high town; 3 a CSV file of a flat road there.
  - name: an_indoor_ride_has_no_altitude_and_a_duplicate_or_excluded_one_no_row
    model: int_rides
    given:
      - input: ref('int_ride_starts')
        format: sql
        rows: |
          select n as ride_id, n as recording_id, date '2024-06-01' as ride_date,
            true as has_date, true as is_utc, 0 as moved_days
          from range(1, 6) as t (n)
      - input: ref('int_recordings')
        format: csv
        rows: |
          recording_id,format,is_indoor,is_excluded
          1,fit,true,false
          2,fit,false,false
          3,csv,false,false
          4,fit,false,true
          5,fit,false,false
      - input: ref('int_ride_totals')
        format: csv
        rows: |
          ride_id,position_s,distance_km
          1,3600,30
          2,0,30
          3,0,30
          4,0,30
          5,0,30
      - input: ref('int_ride_terrain')
        format: csv
        rows: |
          ride_id,min_altitude_m,max_altitude_m,high_altitude_s
          1,800,1900,900
          2,1650,1654,3600
          3,1650,1654,3600
      - input: ref('int_duplicates')
        rows: [{ride_id: 5, kept_ride_id: 3}]
    expect:
      rows:
        - {ride_id: 1, is_indoor: true, max_altitude_m: null, high_altitude_s: 0}
        - {ride_id: 2, is_indoor: true, max_altitude_m: null, high_altitude_s: 0}
        - {ride_id: 3, is_indoor: false, max_altitude_m: 1654, high_altitude_s: 3600}
