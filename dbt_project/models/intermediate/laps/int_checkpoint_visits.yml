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
      At 10 m/s past a checkpoint on the equator that faces north: ride 1 goes north, 2 south,
      3 north but 100 m aside, and 4 north with no signal for the 30 s around it.
    model: int_checkpoint_visits
    given:
      - &checkpoint
        input: ref('lap_route_points')
        rows:
          - {route: hill, checkpoint: 0, east_km: 0, north_km: 0, bearing_rad: 0}
      - &candidates
        input: ref('int_lap_candidates')
        format: sql
        rows: >
          select range as ride_id, 'hill' as route, 0 as start_latitude, 0 as start_longitude
          from range(1, 5)
      - input: ref('int_ride_seconds')
        format: sql
        rows: >
          select ride_id, second, 10 as speed_m_s,
            if(ride_id = 2, -1, 1) * (10 * second - 295) / 111195 as latitude,
            if(ride_id = 3, 100, 0) / 111195 as longitude
          from range(1, 5) as rides (ride_id), range(60) as seconds (second)
          where not (ride_id = 4 and second between 15 and 45)
    expect:
      rows:
        - {ride_id: 1, passed_s: 30}
        - {ride_id: 4, passed_s: 30}

  - name: waiting_at_the_start_is_not_part_of_the_lap
    model: int_checkpoint_visits
    given:
      - *checkpoint
      - *candidates
      - input: ref('int_ride_seconds')
        format: sql
        rows: >
          select 1 as ride_id, second, null::float as speed_m_s, 0.0 as longitude,
            (10 * least(second, 10) - 105 + 10 * greatest(second - 70, 0)) / 111195 as latitude
          from range(90) as seconds (second)
    expect:
      rows:
        - {ride_id: 1, passed_s: 71}
