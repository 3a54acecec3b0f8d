models:
  - name: site_freshness
    description: One row, with the day that the site speaks of and whether the calendar has left it behind.

unit_tests:
  - name: a_squad_without_a_ride_for_a_month_is_stale
    model: site_freshness
    given: [{input: "ref('as_of')", format: sql, rows: select current_date - 30 as as_of_date}]
    expect: {rows: [{is_stale: true}]}
  - name: one_that_rode_yesterday_is_not
    model: site_freshness
    given: [{input: "ref('as_of')", format: sql, rows: select current_date - 1 as as_of_date}]
    expect: {rows: [{is_stale: false}]}
