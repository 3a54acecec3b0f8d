models:
  - name: int_shared_seconds
    description: One row per second of a part that shares its ride, with the part's place in that second.

unit_tests:
  # The meter of 1 reads 0 throughout. 2 is a spare bike that is pedalled in second 5, and 3 a watch.
  - name: an_idle_meter_yields_to_one_that_is_pedalled_and_to_nothing_else
    model: int_shared_seconds
    given:
      - input: ref('int_part_seconds')
        format: sql
        rows: |
          select 1 as ride_id, part_id, second, part_id as preference, 3 as parts,
            [0, 200000, null][part_id] as power_mw
          from range(1, 4) as parts (part_id), range(21) as seconds (second)
          where [true, second = 5, second = 6][part_id]
    expect:
      format: sql
      rows: |
        select 1 as ride_id, part_id, second, part_id + if(part_id = 1 and second = 5, 1000, 0) as preference,
          3 as parts, [0, 200000, null][part_id] as power_mw
        from range(1, 4) as parts (part_id), range(21) as seconds (second)
        where [true, second = 5, second = 6][part_id]
