models:
  - name: int_part_starts
    description: One row per part, with its start in UTC and in local time; null where it has no date.
    data_tests:
      - grain: {arguments: {columns: [part_id]}}

unit_tests:
  # 1719790200 is 2024-06-30 23:30. File 9 has its two clocks swapped, and 10 a rolled-over GPS.
  - name: a_ride_near_midnight_lands_on_its_local_date
    model: int_part_starts
    given:
      - input: ref('int_clock_stretches')
        format: sql
        rows: |
          select n as recording_id, n as part_id, n not in (7, 8) as has_date,
            if(has_date, 1719790200, 631065600) as start_clock_s
          from range(1, 11) as t (n)
      - input: ref('stg_riders')
        rows: [{rider: ana, timezone: Europe/Madrid}]
      - input: ref('int_recordings')
        format: csv
        rows: |
          recording_id,rider,clock,utc_offset_s,gps_timezone,named_start,corrected_date
          1,ana,utc,36000,,,
          2,ana,utc,,America/Denver,,
          3,ana,utc,0,,,
          4,ana,local,,,,
          5,bo,local,,,,
          6,ana,utc,,,,2024-05-02
          7,ana,utc,,,2024-01-10 09:00:00,
          8,ana,utc,,,,
          9,ana,utc,-7200,,,
          10,ana,utc,,,2044-02-15 01:30:00,
    expect:
      format: csv
      rows: |
        part_id,started_at,ride_date
        1,2024-06-30 23:30:00,2024-07-01
        2,2024-06-30 23:30:00,2024-06-30
        3,2024-06-30 23:30:00,2024-07-01
        4,2024-06-30 21:30:00,2024-06-30
        5,2024-06-30 23:30:00,2024-06-30
        6,2024-05-01 23:30:00,2024-05-02
        7,2024-01-10 08:00:00,2024-01-10
        8,,
        9,2024-06-30 21:30:00,2024-06-30
        10,2044-02-14 23:30:00,2044-02-15
