models:
  - name: style_riders
    description: One row per route, configuration, rider and cluster in which the rider has a lap.
    columns:
      - {name: share_pct, description: "Of the rider's clustered laps of the route."}
      - {name: is_usual, description: "The rider's most frequent style; on a tie, the latest."}
    data_tests:
      - grain: {arguments: {columns: [route, configuration, rider, cluster]}}

unit_tests:
  - name: the_usual_style_is_the_most_frequent_and_on_a_tie_the_latest
    model: style_riders
    given:
      - input: ref('styled_laps')
        format: csv
        rows: |
          rider,cluster,ride_date
          ana,0,2024-06-01
          ana,0,2024-06-02
          ana,1,2024-06-03
          bo,0,2024-06-01
          bo,1,2024-06-02
    expect:
      format: csv
      rows: |
        rider,cluster,share_pct,is_usual
        ana,0,66.7,true
        ana,1,33.3,false
        bo,0,50,false
        bo,1,50,true
