models:
  - name: typical_sections
    description: >
      One row per route, rider and section of their typical lap, which is the mean of their rows
      in int_typical_laps.
    columns:
      - {name: power_w, description: "The mean work over the mean time."}
    data_tests:
      - grain: {arguments: {columns: [route, rider, section]}}

unit_tests:
  - name: a_typical_section_has_the_mean_time_and_work_and_its_own_grade
    model: typical_sections
    given:
      - input: ref('int_typical_laps')
        rows:
          - {lap_id: 1, ride_id: 1, route: hill, rider: ana, ride_date: 2024-05-01}
          - {lap_id: 2, ride_id: 1, route: hill, rider: ana, ride_date: 2024-05-01}
      - input: ref('int_equipment')
        rows: [{rider: ana, measured_on: 2024-04-01, bike_kg: 12}, {rider: ana, measured_on: 2024-06-01, bike_kg: 7}]
      - {input: "ref('rides')", rows: [{ride_id: 1}]}
      - input: ref('lap_sections')
        format: csv
        rows: |
          lap_id,section,from_km,to_km,elapsed_s,power_w
          1,1,0,0.1,10,400
          2,1,0,0.1,30,200
          3,1,0,0.1,90,100
      - input: ref('lap_route_points')
        rows:
          - {route: hill, distance_m: 0, grade_pct: 2}
          - {route: hill, distance_m: 100, grade_pct: 4}
          - {route: hill, distance_m: 200, grade_pct: 12}
    expect:
      rows: [{laps: 2, elapsed_s: 20, power_w: 250, grade_pct: 3, bike_kg: 12}]
