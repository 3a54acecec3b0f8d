models:
  - name: critical_power
    description: >
      One row per rider and day with power rides in the last 90 days, that day included:
      P = CP + W′ / t, fitted to the best efforts of 2 to 20 minutes.
    columns:
      - {name: no_fit_reason, description: Why the efforts support no figure; then CP and W′ are null.}
      - {name: fit_error_w, description: The root mean square distance of the efforts from the curve.}
    data_tests:
      - grain: {arguments: {columns: [rider, day]}}
      - holds: {arguments: {conditions: ["(critical_power_w is null) = (no_fit_reason is not null)"]}}

unit_tests:
  # Ana's efforts are 300 + 24,000 / t. Bo only rode steadily, and Cy only once.
  - name: efforts_on_a_curve_give_its_parameters_and_steady_riding_gives_none
    model: critical_power
    overrides: {vars: {critical_power_min_rides: 2}}
    given:
      - input: ref('ftp_by_date')
        rows: [{rider: ana, day: 2024-06-01}, {rider: bo, day: 2024-06-01}, {rider: cy, day: 2024-06-01}]
      - input: ref('rides')
        format: csv
        rows: |
          ride_id,rider,ride_date
          1,ana,2024-06-01
          2,bo,2024-06-01
          3,ana,2024-06-01
          4,bo,2024-06-01
          5,cy,2024-06-01
      - input: ref('ride_curves')
        format: csv
        rows: |
          ride_id,duration_s,power_w
          1,5,1200
          1,120,500
          1,300,380
          1,1200,320
          2,120,205
          2,300,202
          2,1200,200
          3,120,100
          4,120,100
          5,120,500
    expect:
      rows:
        - {rider: ana, critical_power_w: 300, w_prime_kj: 24, no_fit_reason: null}
        - {rider: bo, critical_power_w: null, w_prime_kj: null, no_fit_reason: No hard short efforts}
        - {rider: cy, critical_power_w: null, w_prime_kj: null, no_fit_reason: Too few rides with power}
