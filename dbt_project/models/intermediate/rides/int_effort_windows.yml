models:
  - name: int_effort_windows
    description: One row per recorded ride with power, duration and rank, with the window that is that effort.

unit_tests:
  # 400 W until second 399, then 100 W. Rank 2 may start at 300 + 120.
  - name: the_earliest_wins_a_tie_and_the_second_effort_lies_clear_of_it
    model: int_effort_windows
    overrides:
      vars: {effort_durations_s: [1200], effort_ranks: 1}
      macros: {forecast_durations_s: [300], paper_durations_s: []}
    given:
      - input: ref('int_ride_seconds')
        format: sql
        rows: |
          select 1 as ride_id, n as second,
            sum(if(n < 400, 400000, 100000)) over (order by n)::bigint as work_mj
          from range(900) as t (n)
    expect:
      rows:
        - {duration_s: 300, effort_rank: 1, power_w: 400, start_s: 0}
        - {duration_s: 300, effort_rank: 2, power_w: 100, start_s: 420}
