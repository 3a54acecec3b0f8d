models:
  - name: int_borrowed_power
    description: One row per part whose power is a motor's or a runner's.

unit_tests:
  # 3 is as slow as the run, but its file says cycling. 4 also has a fast stretch.
  - name: slow_riding_at_high_power_is_a_run_only_if_nothing_says_cycling
    model: int_borrowed_power
    given:
      - input: ref('int_parts')
        format: sql
        rows: |
          select part_id, part_id = 1 as has_motor, part_id = 3 as names_sport, false as is_indoor,
            60 as blocks, 60 as power_blocks, 50 as slow_blocks, 50 as running_blocks,
            if(part_id = 4, 10, 0) as fast_blocks, {'power_w': 390} as hardest
          from range(1, 5) as parts (part_id)
    expect:
      rows: [{part_id: 1, code: motor}, {part_id: 2, code: running_power}]
