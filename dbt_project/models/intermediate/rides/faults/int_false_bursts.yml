models:
  - name: int_false_bursts
    description: One row per burst that is beyond any human, or that neither the road nor the body bears out.

unit_tests:
  # 1 changes nothing, 2 is a sprint, 3 a steep ramp, 4 a trainer's interval, 5 beyond anyone,
  # 6 a kick that swells and fades, 7 the same with the cranks still, and 8 a needle in a sprint.
  - name: a_burst_stays_if_speed_height_or_cadence_bears_it_out
    model: int_false_bursts
    given:
      - input: ref('int_bursts')
        format: sql
        rows: |
          select *, 1 as recording_id, 0 as first_s, duration_s - 1 as last_s, 200 as before_w,
            8 as before_m_s, (8 + top_m_s) / 2 as mean_m_s, true as has_speed, part_id = 7 as is_on_the_road,
            if(part_id = 7, 0, 90) as top_rpm, if(part_id in (6, 7), 600, burst_w) as least_w,
            200 as shoulder_w, 0 as pulse_rise_bpm
          from (values
            (1, 950, 6, 8.1, 0, 1), (2, 1300, 6, 13, 0, 1), (3, 950, 6, 8, 0.9, 1),
            (4, 950, 6, 8, 0, 25), (5, 800, 300, 16, 0, 25), (6, 950, 6, 8, 0, 1),
            (7, 950, 6, 8, 0, 0), (8, 2400, 1, 13, 0, 25)
          ) as t (part_id, burst_w, duration_s, top_m_s, rise_m_s, cadence_rise_rpm)
    expect:
      rows:
        - {part_id: 1, code: false_burst}
        - {part_id: 5, code: beyond_human}
        - {part_id: 7, code: false_burst}
        - {part_id: 8, code: false_burst}
