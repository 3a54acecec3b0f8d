models:
  - name: int_gap_fills
    description: One row per part and second in a short gap of some channel, with what fills it.

unit_tests:
  - name: a_short_gap_takes_the_reading_that_ends_it_and_a_longer_one_nothing
    model: int_gap_fills
    given:
      - input: ref('int_second_readings')
        format: sql
        rows: |
          select 1 as part_id, 2 as fill_s, 1 as records, *, null::double as heart_rate_bpm,
            null::double as cadence_rpm, null::double as speed_m_s, null::double as altitude_m,
            null::double as latitude, null::double as longitude
          from (values (0, 100, 1000), (3, 200, 1030), (7, 300, 1040)) as t (second, power_w, odometer_m)
    expect:
      rows:
        - {second: 1, power_w: 200, odometer_m: 1010, is_recorded: true}
        - {second: 2, power_w: 200, odometer_m: 1020, is_recorded: true}
