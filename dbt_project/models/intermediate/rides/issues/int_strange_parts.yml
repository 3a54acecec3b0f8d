models:
  - name: int_strange_parts
    description: One row per file that was joined to a ride, but may be somebody else's.

unit_tests:
  # Beside 1: 2 is a watch, 3 has another pulse, 4 another place, and 5 is a restart.
  - name: a_simultaneous_file_is_listed_if_its_pulse_or_place_differs
    model: int_strange_parts
    given:
      - input: ref('int_ride_parts')
        format: sql
        rows: |
          select 1 as ride_id, part_id, 5 as parts, if(part_id = 5, 3700, 0) as offset_s, 3600 as length_s
          from range(1, 6) as parts (part_id)
      - input: ref('int_parts')
        format: csv
        rows: |
          part_id,source_file,pulse_sum,heart_rate_blocks,first_latitude,first_longitude
          1,unit,1400,10,45,6
          2,watch,1410,10,45.001,6
          3,mate,1550,10,45,6
          4,away,,0,46,6
          5,restart,1700,10,45.3,6
    expect:
      rows: [{source_file: mate}, {source_file: away}]
