models:
  - name: lap_sections
    description: One row per lap and section of its route. Sections are of equal length.
    data_tests:
      - holds:
          arguments:
            conditions: [elapsed_s >= 0, to_km >= from_km]
    columns:
      - name: gain_s
        description: >
          Seconds gained on the median of the route's laps without a long stop. A loss is
          negative. total_gain_s sums it from the start.
      - name: is_featured
        description: The rider's best and latest three laps, which the site shows.

unit_tests:
  - name: a_step_is_shared_between_sections_and_timed_against_the_median
    model: lap_sections
    overrides:
      vars: {lap_sections: 2}
    given:
      - input: ref('lap_route_points')
        rows:
          - {route: hill, length_m: 100}
      - input: ref('laps')
        rows:
          - {lap_id: 1, route: hill, has_long_stop: false}
          - {lap_id: 2, route: hill, has_long_stop: false}
          - {lap_id: 3, route: hill, has_long_stop: true}
      - input: ref('lap_steps')
        format: csv
        rows: |
          lap_id,route,duration_s,from_m,to_m
          1,hill,5,0,50
          1,hill,5,50,100
          2,hill,5,0,25
          2,hill,6,25,100
          3,hill,100,0,100
    expect:
      format: csv
      rows: |
        lap_id,section,elapsed_s,gain_s,total_gain_s
        1,1,5,1,1
        1,2,5,-0.5,0.5
        2,1,7,-1,-1
        2,2,4,0.5,-0.5
        3,1,50,-44,-44
        3,2,50,-45.5,-89.5
