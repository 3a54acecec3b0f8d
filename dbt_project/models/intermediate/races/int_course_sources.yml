models:
  - name: int_course_sources
    description: One row per race day, with where its profile comes from.
    columns:
      - {name: course, description: Shared by the race days of one profile.}

unit_tests:
  - name: a_course_comes_from_the_ride_else_the_route_else_the_numbers
    model: int_course_sources
    given:
      - {input: "ref('int_ride_courses')", rows: [{ride_id: 7}]}
      - {input: "ref('stg_route_points')", rows: [{route: col, altitude_m: 0}, {route: sketch}]}
      - input: ref('race_days')
        format: csv
        rows: |
          race_day_id,ride_id,route,distance_km,elevation_gain_m
          1,7,col,10,900
          2,,col,10,900
          3,,sketch,10,900
          4,8,,60,
    expect:
      rows: [{course: ride 7}, {course: route col}, {course: numbers 3}, {course: none 4}]
