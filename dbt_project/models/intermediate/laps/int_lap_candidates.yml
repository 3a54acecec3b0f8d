models:
  - name: int_lap_candidates
    description: >
      One row per outdoor ride and lap route whose area it spans. Only these rides' seconds are
      read, so the cost of finding laps follows the rides nearby.
    data_tests:
      - grain:
          arguments: {columns: [ride_id, route]}

unit_tests:
  - name: only_outdoor_rides_that_span_the_route_are_read
    model: int_lap_candidates
    given:
      - input: ref('lap_route_points')
        rows:
          - {route: hill, checkpoint: 0, latitude: 45, longitude: 5}
          - {route: hill, checkpoint: 1, latitude: 45.1, longitude: 5}
      - input: ref('int_rides')
        format: csv
        rows: |
          ride_id,is_indoor,min_latitude,max_latitude,min_longitude,max_longitude
          1,false,44.9,45.1,4.9,5.1
          2,true,44.9,45.1,4.9,5.1
          3,false,44.9,45.05,4.9,5.1
          4,false,44.9,45.1,6.9,7.1
          5,false,,,,
    expect:
      rows:
        - {ride_id: 1, route: hill}
