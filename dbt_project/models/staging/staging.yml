models:
  - name: stg_files
    description: One row per file or archive member, as ingest catalogued it.
    data_tests:
      - grain: {arguments: {columns: [recording_id]}}
  - name: stg_samples
    description: >
      One row per record of a ride file, in the file's order and unrepaired. It can also hold
      recordings that turned out not to be rides, so join it to stg_files. Testing it would read
      every sample in every refresh; int_clock_stretches is tested in its place.
  - name: stg_races
    description: One row per rider, date, race and stage of races.csv.
    data_tests:
      - grain: {arguments: {columns: [race_day_id]}}
  - name: stg_riders
    description: One row per rider, whether known from a folder or from riders.csv.
    data_tests:
      - grain: {arguments: {columns: [rider]}}
  - name: stg_measurements
    description: One row per rider and date of measurements.csv.
    data_tests:
      - grain: {arguments: {columns: [rider, measured_on]}}
  - name: stg_overrides
    description: One row per file and action of overrides.csv.
    data_tests:
      - grain: {arguments: {columns: [source_file, action]}}
  - name: stg_route_points
    description: One row per point of a route file, with its distance from the start.
    data_tests:
      - grain: {arguments: {columns: [route, point]}}

unit_tests:
  - name: a_thousandth_of_a_degree_of_latitude_is_111_m_and_half_that_east_at_60_north
    model: stg_route_points
    given:
      - input: source('ingest', 'route_points')
        format: sql
        rows: |
          select 'r' as route, point, latitude, longitude, 0 as altitude_m
          from (values (0, 59.999, 5.0), (1, 60.0, 5.0), (2, 60.0, 5.002)) as t (point, latitude, longitude)
    expect:
      rows:
        - {point: 0, distance_m: 0}
        - {point: 1, distance_m: 111.2}
        - {point: 2, distance_m: 222.39}
