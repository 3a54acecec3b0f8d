models:
  - name: int_track_moves
    description: One row per ride and GPS fix, with its heading and the way to the next fix.

unit_tests:
  - name: a_position_that_repeats_and_then_jumps_is_a_loss_of_signal
    description: The receiver sticks from second 1 to 8.
    model: int_track_moves
    given:
      - input: ref('int_ride_seconds')
        format: sql
        rows: >
          select 1 as ride_id, second, 10 as speed_m_s, 0.0 as longitude,
            10 * if(second between 1 and 8, 1, second) / 111195 as latitude
          from range(11) as seconds (second)
    expect:
      rows: [{second: 0, gap_s: 1}, {second: 1, gap_s: 8}, {second: 9, gap_s: 1}, {second: 10, gap_s: 1}]
