models:
  - name: int_route_tracks
    description: One row per ride, nearby lap route and second, placed in metres from the route's start.

unit_tests:
  - name: a_short_loss_of_signal_is_crossed_in_a_straight_line_and_a_long_one_is_not
    model: int_route_tracks
    overrides: {vars: {lap_signal_loss_s: 1}}
    given:
      - input: ref('int_lap_candidates')
        rows: [{ride_id: 1, route: hill, start_latitude: 0, start_longitude: 0}]
      - input: ref('int_track_moves')
        format: sql
        rows: >
          select 1 as ride_id, *, 10 as speed_m_s, 10 * gap_s as step_m, 0 as latitude,
            0 as longitude, 0 as latitude_change, 0 as longitude_change, 0 as east_m_s, 10 as north_m_s
          from (values (0, 2), (2, 3), (5, 1)) as t (second, gap_s)
    expect:
      rows:
        - {second: 0, track_m: 0, unseen_m: 0}
        - {second: 1, track_m: 10, unseen_m: 15}
        - {second: 2, track_m: 20, unseen_m: 30}
        - {second: 5, track_m: 50, unseen_m: 30}
