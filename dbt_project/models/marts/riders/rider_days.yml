models:
  - name: rider_days
    description: One row per rider and calendar day, from their first ride to the as-of date.
    columns:
      - {name: fitness, description: "Daily load averaged exponentially over 42 days, this day included."}
      - {name: fatigue, description: The same over 7 days.}
      - {name: form, description: Yesterday's fitness minus fatigue.}
      - {name: weekly_ramp, description: The change in fitness over 7 days.}
    data_tests:
      - grain: {arguments: {columns: [rider, day]}}
      - holds: {arguments: {conditions: [fitness >= 0, fatigue >= 0]}}

unit_tests:
  # 100 × (1 − e^(−1/42)) = 2.3528 and 100 × (1 − e^(−1/7)) = 13.3122; a rest day decays both.
  - name: fitness_and_fatigue_average_load_and_form_is_yesterdays
    model: rider_days
    given:
      - {input: "ref('as_of')", rows: [{as_of_date: 2024-06-02}]}
      - input: ref('ftp_by_date')
        rows: [{rider: ana, day: 2024-06-01}, {rider: ana, day: 2024-06-02}, {rider: ana, day: 2024-06-03}]
      - input: ref('rides')
        rows:
          - {rider: ana, ride_date: 2024-06-01, training_load: 60}
          - {rider: ana, ride_date: 2024-06-01, training_load: 40}
    expect:
      rows:
        - {day: 2024-06-01, training_load: 100, fitness: 2.3528, fatigue: 13.3122, form: 0}
        - {day: 2024-06-02, training_load: 0, fitness: 2.2975, fatigue: 11.5401, form: -10.9594}
