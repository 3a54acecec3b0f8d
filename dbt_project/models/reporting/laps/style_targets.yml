models:
  - name: style_targets
    description: >
      One row per route and rider who has a style to aim for: of the route's most stable styles,
      the fastest that they do not mostly ride already, that beats their typical lap by 1%, and
      whose time and power are within 5% of their best.
    data_tests:
      - grain: {arguments: {columns: [route, rider]}}

unit_tests:
  - name: the_target_is_the_fastest_stable_style_within_reach
    model: style_targets
    given:
      - input: source('scores', 'route_fits')
        rows:
          - {route: hill, configuration: A, stability: 0.9, is_stable: true}
          - {route: lane, configuration: A, stability: 0.4, is_stable: false}
      - input: ref('style_ranking')
        format: csv
        rows: |
          route,configuration,cluster,style,elapsed_s,power_w
          hill,A,0,Flying,500,300
          hill,A,1,Strong,580,280
          hill,A,2,Smooth,590,250
          hill,A,3,Slow,620,200
          lane,A,0,Smooth,590,250
      - input: ref('int_typical_laps')
        format: csv
        rows: |
          lap_id,route,rider,elapsed_s,best_s,best_power_w
          1,hill,lacks-power,640,600,250
          2,hill,has-power,640,600,310
          3,hill,fastest,495,490,310
          4,hill,rides-it,600,600,250
          5,lane,unstable,640,600,250
      - {input: "ref('lap_styles')", rows: [{lap_id: 4, configuration: A, cluster: 2}]}
    expect:
      rows: [{rider: lacks-power, style: Smooth}, {rider: has-power, style: Strong}]
