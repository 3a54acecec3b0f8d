models:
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
