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
      - input: ref('as_of')
        rows: [{as_of_date: 2024-06-06}]
      - input: ref('int_rides')
        rows:
          - {ride_id: 1, rider: ana, ride_date: 2024-06-01, has_power: true, high_altitude_s: 60, peak_heart_rate_bpm: 200}
          - {ride_id: 2, rider: ana, ride_date: 2024-06-02, has_power: true, high_altitude_s: 60, peak_heart_rate_bpm: 170}
      - input: ref('ride_curves')
        rows: [{ride_id: 1, duration_s: 1200, power_w: 300}, {ride_id: 2, duration_s: 1200, power_w: 200}]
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
