models:
  - name: ftp_by_date
    description: One row per rider and day since their first ride, with the thresholds and weight that hold on it.
    columns:
      - {name: ftp_w, description: "The latest measurement, else 95% of the best 20 minutes in the 90 days before."}
      - {name: is_ftp_provisional, description: The estimate has fewer than five power rides behind it.}
      - {name: threshold_heart_rate_bpm, description: "90% of the rider's peak in the year before."}
      - {name: is_acclimatised, description: The rider rode at altitude on 7 of the 21 days before.}
    data_tests:
      - grain: {arguments: {columns: [rider, day]}}

unit_tests:
  - name: ftp_is_the_latest_measurement_else_an_estimate_from_earlier_rides
    model: ftp_by_date
    overrides: {vars: {ftp_window_days: 2, min_estimate_rides: 2, acclimatisation_days: 2}}
    given:
      - input: ref('int_rider_calendar')
        format: csv
        rows: |
          rider,day,best_w,power_rides,peak_heart_rate_bpm,is_at_altitude
          ana,2024-06-01,300,1,200,true
          ana,2024-06-02,200,1,170,true
          ana,2024-06-03,,,,
          ana,2024-06-04,,,,
          ana,2024-06-05,,,,
          ana,2024-06-06,,,,
      - input: ref('stg_measurements')
        rows:
          - {rider: ana, measured_on: 2024-06-03, weight_kg: 60}
          - {rider: ana, measured_on: 2024-06-06, ftp_w: 250}
    expect:
      format: csv
      rows: |
        day,ftp_w,is_ftp_estimate,is_ftp_provisional,weight_kg,threshold_heart_rate_bpm,is_acclimatised
        2024-06-01,,true,true,,166.5,false
        2024-06-02,285,true,true,,166.5,false
        2024-06-03,285,true,false,60,180,true
        2024-06-04,190,true,true,60,180,true
        2024-06-05,,true,true,60,180,true
        2024-06-06,250,false,false,60,180,true
