models:
  - name: int_checkpoint_visits
    description: One row each time that a ride passes a checkpoint in the route's direction.
    columns:
      - name: passed_s
        description: The second of the ride in which it crossed the line through the checkpoint.
      - name: track_m
        description: Metres ridden by then, from GPS alone, so a wrong wheel size does not matter.
      - name: unseen_before_m
        description: >
          The metres that may have been ridden without a signal, from the start of the ride until
          the visit began. unseen_after_m counts until it ended.
    data_tests:
      - holds:
          arguments: {conditions: [checkpoint >= 0, track_m >= 0]}

unit_tests:
  - name: a_visit_is_near_and_in_the_routes_direction
    description: >
      At 10 m/s past a checkpoint that faces north: ride 1 goes north, 2 south, and 3 north but
      100 m aside.
    model: int_checkpoint_visits
    given:
      - &checkpoint
        input: ref('lap_route_points')
        rows:
          - {route: hill, checkpoint: 0, east_km: 0, north_km: 0, bearing_rad: 0}
      - input: ref('int_route_tracks')
        format: sql
        rows: >
          select ride_id, 'hill' as route, second, 10 * second as track_m, 0 as unseen_m,
            0 as east_m_s, if(ride_id = 2, -10, 10) as north_m_s,
            north_m_s * (second - 29.5) as north_m, if(ride_id = 3, 100, 0) as east_m
          from range(1, 4) as rides (ride_id), range(60) as seconds (second)
    expect:
      rows: [{ride_id: 1, passed_s: 30}]

  - name: waiting_at_the_start_is_not_part_of_the_lap
    model: int_checkpoint_visits
    given:
      - *checkpoint
      - input: ref('int_route_tracks')
        format: sql
        rows: >
          select 1 as ride_id, 'hill' as route, second, 0 as unseen_m, 0 as east_m, 0 as east_m_s,
            0 as north_m_s, 10 * least(second, 10) + 10 * greatest(second - 70, 0) as track_m,
            track_m - 105 as north_m
          from range(90) as seconds (second)
    expect:
      rows: [{ride_id: 1, passed_s: 71}]
