models:
  - name: int_lap_splits
    description: >
      One row per lap and stretch between two checkpoints that it passed. A lap runs from the start
      to the finish through the checkpoints in order, with no long skip, shortcut or detour.
    data_tests:
      - grain:
          arguments: {columns: [lap_id, from_m]}

unit_tests:
  - name: a_lap_is_whole_with_no_shortcut_or_detour
    description: >
      Ride 1 is whole. 2 misses the middle checkpoint, and 3 does so without a signal. 4 stops
      short of the finish. 5 adds 200 m, and 6 saves 200 m.
    model: int_lap_splits
    overrides:
      vars: {lap_max_skip_m: 600}
    given:
      - &checkpoints
        input: ref('lap_route_points')
        format: csv
        rows: |
          route,checkpoint,distance_m,length_m
          loop,0,0,1000
          loop,1,500,1000
          loop,2,1000,1000
      - input: ref('int_checkpoint_visits')
        format: csv
        rows: |
          ride_id,route,checkpoint,passed_s,track_m,unseen_before_m,unseen_after_m
          1,loop,0,0,0,0,0
          1,loop,1,50,500,0,0
          1,loop,2,100,1000,0,0
          2,loop,0,0,0,0,0
          2,loop,2,100,1000,0,0
          3,loop,0,0,0,0,0
          3,loop,2,100,900,600,600
          4,loop,0,0,0,0,0
          4,loop,1,50,500,0,0
          5,loop,0,0,0,0,0
          5,loop,1,50,500,0,0
          5,loop,2,120,1200,0,0
          6,loop,0,0,0,0,0
          6,loop,1,50,500,0,0
          6,loop,2,80,800,0,0
    expect:
      rows:
        - {ride_id: 1, from_s: 0, to_s: 50}
        - {ride_id: 1, from_s: 50, to_s: 100}
        - {ride_id: 3, from_s: 0, to_s: 100}

  - name: loops_follow_on_and_a_false_start_is_no_lap
    model: int_lap_splits
    overrides:
      vars: {lap_max_skip_m: 600}
    given:
      - *checkpoints
      - input: ref('int_checkpoint_visits')
        format: csv
        rows: |
          ride_id,route,checkpoint,passed_s,track_m,unseen_before_m,unseen_after_m
          1,loop,0,0,0,0,0
          1,loop,0,30,100,0,0
          1,loop,1,80,600,0,0
          1,loop,2,130,1100,0,0
          1,loop,0,130,1100,0,0
          1,loop,1,180,1600,0,0
          1,loop,2,230,2100,0,0
          1,loop,0,230,2100,0,0
    expect:
      rows:
        - {start_s: 30, to_s: 80}
        - {start_s: 30, to_s: 130}
        - {start_s: 130, to_s: 180}
        - {start_s: 130, to_s: 230}
