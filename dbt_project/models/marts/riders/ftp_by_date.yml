models:
  - name: ftp_by_date
    description: One row per rider and day since their first ride, with the thresholds and weight that hold on it.
    columns:
      - {name: ftp_w, description: "Typed or estimated: docs/warehouse.md has the rule."}
      - {name: is_ftp_provisional, description: The estimate has fewer than five power rides behind it.}
      - {name: threshold_heart_rate_bpm, description: "90% of the rider's peak in the year before."}
      - {name: is_acclimatised, description: The rider rode at altitude on 7 of the 21 days before.}
    data_tests:
      - grain: {arguments: {columns: [rider, day]}}

unit_tests:
  - name: the_first_weight_reaches_back_and_one_ride_alone_sets_no_peak
    model: ftp_by_date
    overrides: {vars: {min_estimate_rides: 2, acclimatisation_days: 2}}
    given:
      - input: ref('int_rider_calendar')
        format: csv
        rows: |
          rider,day,peak_heart_rate_bpm,is_at_altitude
          ana,2024-06-01,222,true
          ana,2024-06-02,180,true
          ana,2024-06-03,,
      - input: ref('int_ftp_choices')
        rows: [{rider: ana, day: 2024-06-01}, {rider: ana, day: 2024-06-02}, {rider: ana, day: 2024-06-03}]
      - input: ref('int_weighings')
        rows:
          - {rider: ana, measured_on: 2024-06-02, weight_kg: 60, is_used: true}
          - {rider: ana, measured_on: 2024-06-03, weight_kg: 132, is_used: false}
    expect:
      format: csv
      rows: |
        day,weight_kg,is_weight_backdated,threshold_heart_rate_bpm,is_acclimatised
        2024-06-01,60,true,166.5,false
        2024-06-02,60,false,166.5,false
        2024-06-03,60,false,162,true
