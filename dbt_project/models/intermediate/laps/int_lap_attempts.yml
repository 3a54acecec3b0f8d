models:
  - name: int_lap_attempts
    description: >
      One row per visit of a route's start and checkpoint reached after it. Of a checkpoint's later
      visits it is the one after about the right distance, which tells one lap of a loop from the next.

unit_tests:
  - name: each_start_takes_the_visits_of_its_own_lap
    model: int_lap_attempts
    given:
      - input: ref('lap_route_points')
        rows:
          - {route: loop, checkpoint: 0, distance_m: 0, length_m: 1000}
          - {route: loop, checkpoint: 1, distance_m: 1000, length_m: 1000}
      - input: ref('int_checkpoint_visits')
        format: csv
        rows: |
          ride_id,route,checkpoint,passed_s,track_m,unseen_before_m,unseen_after_m
          1,loop,0,0,0,0,0
          1,loop,1,100,1000,0,0
          1,loop,0,100,1000,0,0
          1,loop,1,200,2000,0,0
    expect:
      rows:
        - {start_s: 0, checkpoint: 0, passed_s: 0}
        - {start_s: 0, checkpoint: 1, passed_s: 100}
        - {start_s: 100, checkpoint: 0, passed_s: 100}
        - {start_s: 100, checkpoint: 1, passed_s: 200}
