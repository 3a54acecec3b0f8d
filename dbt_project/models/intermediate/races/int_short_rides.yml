models:
  - name: int_short_rides
    description: One row per race day and ride of its date that cannot be the stage, with the reason.

unit_tests:
  - name: a_ride_falls_short_of_a_typed_length_a_route_or_any_race_unless_it_is_pinned
    model: int_short_rides
    given:
      - {input: "ref('int_teammates_rides')", rows: []}
      - input: ref('int_stage_rides')
        format: sql
        rows: |
          select *, least(ride_id, 9) as race_day_id, if(ride_id in (4, 5), 4, ride_id) as stage_id,
            'col' as route, 1 as stages_of_day, false as is_indoor, ride_id = 3 as is_pinned,
            false as is_abandoned, false as is_shared, ride_id = 7 as is_time_trial, 30 as mean_speed_km_h,
            if(is_easy, 150, 300) as weighted_power_w
          from (values
            (1, 180, 60, 5000, false, null), (2, 180, 170, 15000, true, null), (3, 180, 60, 5000, false, null),
            (4, 100, 100, 9000, false, true), (5, 100, 100, 9000, false, false),
            (6, null, 12, 1500, true, null), (7, null, 12, 1500, true, null), (8, null, 18, 1500, false, null),
            (9, 100, 98, 12000, true, null), (10, 100, 70, 6000, false, null)
          ) as t (ride_id, stage_km, distance_km, recorded_s, is_easy, is_on_route)
    expect:
      rows:
        - {ride_id: 1, shortfall: 60 km of 180 km}
        - {ride_id: 5, shortfall: off the route that other rides followed}
        - {ride_id: 6, shortfall: an easy 25 min}
        - {ride_id: 9, shortfall: "an easy one, beside a far harder"}
        - {ride_id: 10, shortfall: 70 km of 100 km}
  # Beside starters at 45 km/h: 1 abandons early and 2 late, 3 has only a spin, 4 a course of their
  # own, 5 only a recon, 6 sits in the bunch, and the stage of 7 was shortened.
  - name: other_starters_tell_an_abandon_or_a_recon_from_another_course_or_a_shortened_stage
    model: int_short_rides
    given:
      - input: ref('int_teammates_rides')
        format: sql
        rows: >
          select n as race_day_id, n as ride_id, 2 as teammates, if(n = 7, 110, 180) as teammates_km, 45 as teammates_km_h,
            n in (1, 2, 6, 7) as started_with_them, 0 as apart_s, n = 7 as all_stopped_here
          from range(1, 8) as rides (n)
      - input: ref('int_stage_rides')
        format: sql
        rows: |
          select *, ride_id as race_day_id, 1 as stage_id, null as route, 1 as stages_of_day,
            false as is_indoor, false as is_pinned, false as is_abandoned, false as is_shared,
            false as is_time_trial, null::bool as is_on_route, 200 as weighted_power_w,
            3600 * distance_km / recorded_s as mean_speed_km_h
          from (values
            (1, null, 60, 5500, false), (2, 180, 150, 12000, false), (3, null, 30, 3600, true),
            (4, null, 60, 7200, true), (5, 180, 180, 21600, true), (6, 180, 180, 14400, true), (7, 180, 110, 9000, false)
          ) as t (ride_id, stage_km, distance_km, recorded_s, is_easy)
    expect:
      rows: [{ride_id: 1}, {ride_id: 2}, {ride_id: 3}, {ride_id: 5}]
