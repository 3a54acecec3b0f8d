models:
  - name: int_work_rates
    description: One row per rider, with their work and time in a race against the reference rider's.

unit_tests:
  - name: races_count_if_there_are_any_and_training_gives_no_pace
    model: int_work_rates
    given:
      - {input: "ref('rides')", rows: [{ride_id: 1, work_kj: 2000}, {ride_id: 2, work_kj: 1000}]}
      - input: ref('rider_efforts')
        format: sql
        rows: |
          select *, 300 as duration_s, 0.5 as mean_demand, 10000 as reference_s, 8000 as recorded_s,
            false as is_time_trial, 1 as day
          from (values ('ana', 1, true), ('ana', 2, false), ('bo', 2, false)) as t (rider, ride_id, is_race)
    expect:
      rows:
        - {rider: ana, work_kj_per_effort_s: 0.4, race_pace: 0.8}
        - {rider: bo, work_kj_per_effort_s: 0.2, race_pace: null}
