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
      - input: ref('int_recent_bests')
        format: csv
        rows: |
          rider,duration_s,power_w,rides
          ana,120,500,2
          ana,300,380,1
          ana,1200,320,1
          bo,120,205,2
          bo,300,202,1
          bo,1200,200,1
          cy,120,500,1
    expect:
      rows:
        - {rider: ana, critical_power_w: 300, w_prime_kj: 24, no_fit_reason: null}
        - {rider: bo, critical_power_w: null, w_prime_kj: null, no_fit_reason: No hard short efforts}
        - {rider: cy, critical_power_w: null, w_prime_kj: null, no_fit_reason: Too few rides with power}
