models:
  - name: int_ride_outlines
    description: One row per ride, with what tells a race from other rides.

unit_tests:
  - name: a_ride_is_easy_only_if_a_sensor_says_so
    model: int_ride_outlines
    given:
      - {input: "ref('int_rides')", rows: [{ride_id: 1}, {ride_id: 2}, {ride_id: 3}]}
      - {input: "ref('int_efforts')", rows: []}
      - input: ref('rides')
        rows:
          - {ride_id: 1, intensity: 0.6, load_source: power}
          - {ride_id: 2, intensity: 0.6, load_source: time}
          - {ride_id: 3, intensity: 0.9, load_source: power}
    expect:
      rows: [{ride_id: 1, is_easy: true}, {ride_id: 2, is_easy: false}, {ride_id: 3, is_easy: false}]
