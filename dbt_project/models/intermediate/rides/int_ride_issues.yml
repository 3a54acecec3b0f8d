models:
  - name: int_ride_issues
    description: One row per ride and repair that needs a look, or ride that is dated in the future.

unit_tests:
  - name: a_dead_meter_needs_a_look_and_a_pause_does_not
    model: int_ride_issues
    given:
      - input: ref('rides')
        rows: [{ride_id: 1, source_file: died}, {ride_id: 2, source_file: early, ride_date: 2099-01-01}]
      - input: ref('ride_repairs')
        rows: [{ride_id: 1, code: dead_meter, extent: 900}, {ride_id: 1, code: paused, extent: 900}]
    expect:
      rows: [{source_file: died, code: dead_meter}, {source_file: early, code: future_date}]
