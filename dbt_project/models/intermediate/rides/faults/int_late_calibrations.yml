models:
  - name: int_late_calibrations
    description: One row per early jump of an altimeter and stretch that it bears on.

unit_tests:
  # 1 jumps early, 2 jumps and returns, and 3 jumps after an hour.
  - name: an_early_jump_that_lasts_is_a_calibration
    model: int_late_calibrations
    given:
      - input: ref('int_part_blocks')
        format: sql
        rows: |
          select *, 1 as recording_id, 30 as span_s, first_s + 29 as last_s
          from (values (1, 120, -40), (1, 150, 0.3), (2, 120, -40), (2, 180, 40), (3, 3600, -40))
            as t (part_id, first_s, rise_m_s)
    expect:
      rows:
        - {part_id: 1, channel: altitude_shift, first_s: 0, last_s: 119, shift_m: -1200}
        - {part_id: 1, channel: altitude, first_s: 120, last_s: 149, shift_m: -1200}
