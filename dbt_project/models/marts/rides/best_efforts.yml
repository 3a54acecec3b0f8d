models:
  - name: best_efforts
    description: >
      One row per ride, duration and rank. The best effort is the best mean over exactly that many
      grid seconds, the earliest on a tie. Each further rank lies 120 s clear of all better ones.
    columns:
      - {name: start_s, description: "Seconds since the ride's first record."}
      - {name: grade_pct, description: "Rise over distance between the effort's ends; null indoors."}
      - {name: power_w_per_kg, description: Null without a weight.}
      - {name: sea_level_power_w, description: Corrected for the effort's altitude.}
    data_tests:
      - grain: {arguments: {columns: [ride_id, duration_s, effort_rank]}}
      - holds: {arguments: {conditions: [power_w >= 0, start_s >= 0]}}

unit_tests:
  # 400 W until second 399, then 100 W, on a 5% grade. Rank 2 may start at 300 + 120.
  - name: the_earliest_wins_a_tie_and_the_second_effort_lies_clear_of_it
    model: best_efforts
    overrides: {vars: {effort_durations_s: [300, 1200]}}
    given:
      - input: ref('rides')
        rows: [{ride_id: 1, weight_kg: 80, is_indoor: false}]
      - input: ref('int_ride_seconds')
        format: sql
        rows: |
          select 1 as ride_id, n as second, n * 10 as distance_m, n * 0.5 as altitude_m,
            sum(if(n < 400, 400000, 100000)) over (order by n)::bigint as work_mj
          from range(900) as t (n)
    expect:
      rows:
        - {duration_s: 300, effort_rank: 1, power_w: 400, start_s: 0, grade_pct: 5, power_w_per_kg: 5}
        - {duration_s: 300, effort_rank: 2, power_w: 100, start_s: 420, grade_pct: 5, power_w_per_kg: 1.25}
