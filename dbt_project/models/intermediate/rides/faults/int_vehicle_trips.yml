models:
  - name: int_vehicle_trips
    description: One row per start or end of a part that was spent in a car or a bus.

unit_tests:
  # The pedalling lies in blocks 20 to 39. 1 ends in a bus and 2 starts in one, 3 ends with a
  # descent, and 4 with a dead meter.
  - name: a_passenger_is_cut_off_and_a_descent_or_a_dead_meter_is_not
    model: int_vehicle_trips
    given:
      - input: ref('int_part_blocks')
        format: sql
        rows: |
          select 1 as recording_id, part_id, block, 30 as records, 30 as span_s, 30 * block as first_s,
            30 * block + 29 as last_s, if(block between 20 and 39, 30, 0) as pedalling_records,
            first_s as first_pedalled_s, last_s as last_pedalled_s, 12 as ground_m_s, 0 as power_w, 0 as max_cadence_rpm,
            if(part_id = 3, -0.8, 0) as rise_m_s, if(part_id = 3, -200, 400) as road_power_w,
            if(part_id = 4 or pedalling_records > 0, 140, 70) as heart_rate_bpm
          from range(1, 5) as parts (part_id), range(60) as blocks (block)
          where if(part_id = 2, block < 40, block >= 20)
    expect:
      rows:
        - {part_id: 1, channel: end, first_s: 1200, last_s: 1799}
        - {part_id: 2, channel: start, first_s: 0, last_s: 599}
