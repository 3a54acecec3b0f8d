models:
  - name: as_of
    description: One row, with the date that counts as now.
    data_tests:
      - grain: {arguments: {columns: [as_of_date]}}

unit_tests:
  - name: now_is_the_latest_ride
    model: as_of
    overrides: {vars: {as_of: null}}
    given:
      - input: ref('int_rides')
        rows: [{ride_date: 2024-06-01}, {ride_date: 2024-06-03}]
    expect:
      rows: [{as_of_date: 2024-06-03}]
  - name: now_is_never_later_than_today
    model: as_of
    overrides: {vars: {as_of: null}}
    given:
      - input: ref('int_rides')
        rows: [{ride_date: 2099-01-01}]
    expect:
      format: sql
      rows: select current_date as as_of_date
