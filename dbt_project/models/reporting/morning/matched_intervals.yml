models:
  - name: matched_intervals
    description: >
      One row per interval of a recent ride, with its target if it has one, and per target of such
      a day that no interval fits.
    columns:
      - {name: effort, description: "The target's place in the day, from 1."}

unit_tests:
  # Of 5 min at 300, 330, 360 and 390 W the second is skipped, and a minute is thrown in first.
  - name: targets_follow_their_intervals_past_a_skipped_and_an_extra_one
    model: matched_intervals
    given:
      - input: ref('prescriptions')
        format: sql
        rows: >
          select 'ana' as rider, date '2024-06-01' as day,
            [{'duration_s': 300, 'power_w': w, 'steps': 1} for w in [300, 330, 360, 390]] as efforts
      - {input: "ref('recent_rides')", rows: [{ride_id: 1, rider: ana, ride_date: 2024-06-01}]}
      - input: ref('day_intervals')
        format: csv
        rows: |
          rider,day,place,start_s,duration_s,power_w
          ana,2024-06-01,1,100,60,310
          ana,2024-06-01,2,600,295,305
          ana,2024-06-01,3,1200,300,355
          ana,2024-06-01,4,1800,240,365
    expect:
      format: csv
      rows: |
        start_s,effort,target_w
        100,,
        600,1,300
        ,2,330
        1200,3,360
        1800,4,390

  - name: sets_ridden_in_another_order_keep_their_targets
    model: matched_intervals
    given:
      - input: ref('prescriptions')
        format: sql
        rows: >
          select 'ana' as rider, date '2024-06-01' as day,
            [{'duration_s': s, 'power_w': if(s = 60, 450, 300), 'steps': 1} for s in [600, 600, 60, 60, 60]] as efforts
      - {input: "ref('recent_rides')", rows: [{ride_id: 1, rider: ana, ride_date: 2024-06-01}]}
      - input: ref('day_intervals')
        format: csv
        rows: |
          rider,day,place,start_s,duration_s,power_w
          ana,2024-06-01,1,100,60,450
          ana,2024-06-01,2,300,60,450
          ana,2024-06-01,3,500,60,440
          ana,2024-06-01,4,1000,600,300
          ana,2024-06-01,5,2000,590,295
    expect:
      format: csv
      rows: |
        start_s,effort
        100,3
        300,4
        500,5
        1000,1
        2000,2
