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
  # At 2 km, 87.564% of sea-level power is left.
  - name: only_the_durations_and_ranks_that_are_set_are_kept
    model: best_efforts
    overrides: {vars: {effort_durations_s: [60], effort_ranks: 1}}
    given:
      - {input: "ref('rides')", rows: [{ride_id: 1, weight_kg: 80, is_acclimatised: false}]}
      - input: ref('int_efforts')
        format: csv
        rows: |
          ride_id,duration_s,effort_rank,power_w,altitude_m
          1,60,1,400,2000
          1,60,2,390,2000
          1,300,1,350,2000
    expect:
      rows: [{duration_s: 60, power_w_per_kg: 5, sea_level_power_w: 456.809}]
