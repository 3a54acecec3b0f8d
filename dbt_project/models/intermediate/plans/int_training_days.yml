models:
  - name: int_training_days
    description: One row per rider and day with a ride, with the doses of that day.
    columns:
      - name: altitude_share
        description: The share of its riding that was at altitude, so a day over a pass counts in part.

unit_tests:
  - name: a_day_over_a_pass_counts_in_part_and_only_tempo_is_hard
    model: int_training_days
    given:
      - input: ref('special_efforts')
        rows: [{ride_id: 2, kind: tempo, effort_s: 1800}, {ride_id: 2, kind: burst, effort_s: 900}]
      - input: ref('rides')
        format: csv
        rows: |
          ride_id,rider,ride_date,recorded_s,high_altitude_s,training_load
          2,ana,2024-06-01,5400,1800,100
          3,ana,2024-06-01,1800,0,40
    expect:
      rows: [{hard_s: 1800, altitude_share: 0.25, training_load: 140}]
