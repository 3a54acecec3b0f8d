models:
  - name: int_ftp_choices
    description: One row per rider and day, with the typed or the estimated FTP that holds on it.

unit_tests:
  - name: an_estimate_does_not_collapse_after_a_break
    model: int_ftp_choices
    overrides: {vars: {ftp_window_days: 1, min_estimate_rides: 1}}
    given:
      - {input: "ref('stg_measurements')", rows: []}
      - input: ref('int_rider_calendar')
        format: csv
        rows: |
          rider,day,best_w,power_rides
          ana,2024-06-01,300,1
          ana,2024-06-02,,
          ana,2024-06-03,160,1
          ana,2024-06-04,280,1
          ana,2024-06-05,,
    expect:
      format: csv
      rows: |
        day,ftp_w,is_ftp_provisional
        2024-06-01,,true
        2024-06-02,285,false
        2024-06-03,242.25,true
        2024-06-04,242.25,false
        2024-06-05,266,false
  - name: a_typed_ftp_holds_until_a_later_effort_beats_it_clearly
    description: The 400 W came before the test. The 290 W count once the test is no longer fresh.
    model: int_ftp_choices
    overrides: {vars: {ftp_window_days: 3, ftp_floor_share: 0, ftp_test_days: 2}}
    given:
      - {input: "ref('stg_measurements')", rows: [{rider: ana, measured_on: 2024-06-02, ftp_w: 250}]}
      - input: ref('int_rider_calendar')
        format: csv
        rows: |
          rider,day,best_w
          ana,2024-06-01,400
          ana,2024-06-02,
          ana,2024-06-03,290
          ana,2024-06-04,
          ana,2024-06-05,
    expect:
      format: csv
      rows: |
        day,ftp_w,is_ftp_estimate
        2024-06-01,,true
        2024-06-02,250,false
        2024-06-03,250,false
        2024-06-04,250,false
        2024-06-05,275.5,true
