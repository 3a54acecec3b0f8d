models:
  - name: race_courses
    description: >
      One row per race day and forecast duration: the course, by one measure whether it comes from
      the ride, a route file or the numbers in races.csv. What is not known is null.
    columns:
      - name: course_source
        description: "ride, route, numbers or none: the first that has a profile."
        data_tests:
          - accepted_values: {arguments: {values: [ride, route, numbers, none]}}
      - {name: biggest_climb_m, description: The most height gained within 16 km.}
      - {name: reference_s, description: The time of a reference rider whose pace follows the grade.}
      - name: demand
        description: >
          That rider's highest mean effort over the duration: 0.7 on the flat, and near 1 where a
          steep climb lasts at least as long.
      - {name: key_altitude_m, description: The altitude of the stretch where demand peaks.}
    data_tests:
      - grain: {arguments: {columns: [race_day_id, duration_s]}}
      - holds: {arguments: {conditions: [demand between 0 and 1, elevation_gain_m >= 0]}}

unit_tests:
  - name: a_route_and_a_sketch_are_measured_alike_and_a_ride_is_not_measured_again
    description: >
      The route climbs 10 km at 9%: 0.7 + 0.3 tanh(2) = 0.989. So do the sketches, of which the
      second does not know how high it lies.
    model: race_courses
    overrides:
      macros: {forecast_durations_s: [600]}
    given:
      - input: ref('int_ride_courses')
        rows: [{ride_id: 7, duration_s: 600, demand: 0.75, biggest_climb_m: 40, max_altitude_m: 90}]
      - input: ref('stg_route_points')
        format: sql
        rows: select 'col' as route, 50.0 * range as distance_m, 4.5 * range as altitude_m from range(200)
      - input: ref('int_sketched_points')
        format: sql
        rows: >
          select unnest(['numbers 3', 'numbers 4']) as course, 50.0 * range as distance_m,
            4.5 * range as altitude_m
          from range(200)
      - input: ref('int_course_sources')
        format: csv
        rows: |
          race_day_id,course_source,course,route,max_altitude_m
          1,ride,ride 7,col,900
          2,route,route col,col,900
          3,numbers,numbers 3,,900
          4,numbers,numbers 4,,
          5,none,none 5,,
    expect:
      format: csv
      rows: |
        race_day_id,course_source,demand,biggest_climb_m,max_altitude_m
        1,ride,0.75,40,90
        2,route,0.989,882,890
        3,numbers,0.989,882,890
        4,numbers,0.989,882,
        5,none,,,
