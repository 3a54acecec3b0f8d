models:
  - name: int_short_rides
    description: One row per race day and ride of its date that cannot be the stage, with the reason.

unit_tests:
  - name: a_ride_falls_short_of_a_typed_length_a_route_or_any_race_unless_it_is_pinned
    model: int_short_rides
    given:
      - input: ref('int_stage_rides')
        format: sql
        rows: |
          select *, ride_id as race_day_id, if(ride_id in (4, 5), 4, ride_id) as stage_id, 'ana' as rider,
            'col' as route, 1 as stages_of_day, false as is_indoor, ride_id = 3 as is_pinned,
            false as is_abandoned, false as is_shared, ride_id = 7 as is_time_trial,
            null::timestamp as started_at, null::int as min_latitude, null::int as max_latitude,
            null::int as min_longitude, null::int as max_longitude
          from (values
            (1, 180, 60, 5000, false, null), (2, 180, 170, 15000, true, null), (3, 180, 60, 5000, false, null),
            (4, 100, 100, 9000, false, true), (5, 100, 100, 9000, false, false),
            (6, null, 12, 1500, true, null), (7, null, 12, 1500, true, null), (8, null, 18, 1500, false, null)
          ) as t (ride_id, stage_km, distance_km, recorded_s, is_easy, is_on_route)
    expect:
      rows:
        - {ride_id: 1, shortfall: 60 km of 180 km}
        - {ride_id: 5, shortfall: off the route that other rides followed}
        - {ride_id: 6, shortfall: an easy 25 min}
  # 1 and 2 ride the stage. 3 starts with them and abandons, 4 has only a spin, and 5 has a course of their own.
  - name: other_starters_give_the_length_only_to_a_ride_of_the_same_course
    model: int_short_rides
    given:
      - input: ref('int_stage_rides')
        format: sql
        rows: |
          select *, ride_id as race_day_id, 1 as stage_id, ride_id as rider, null as route, 1 as stages_of_day,
            false as is_indoor, false as is_pinned, false as is_abandoned, false as is_shared,
            false as is_time_trial, null::int as stage_km, null::bool as is_on_route,
            timestamp '2024-06-01' + to_hours(hour) as started_at, null::int as min_latitude,
            null::int as max_latitude, null::int as min_longitude, null::int as max_longitude
          from (values
            (1, 180, 16000, false, 11), (2, 181, 16000, false, 11), (3, 60, 5500, false, 11),
            (4, 30, 3600, true, 9), (5, 60, 7200, true, 14)
          ) as t (ride_id, distance_km, recorded_s, is_easy, hour)
    expect:
      rows: [{ride_id: 3}, {ride_id: 4}]
