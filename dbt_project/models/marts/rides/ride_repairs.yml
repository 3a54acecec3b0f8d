models:
  - name: ride_repairs
    description: One row per ride and kind of repair, with its extent. docs/inputs.md explains the codes.
    columns:
      - name: code
        data_tests:
          - relationships: {arguments: {to: ref('int_repair_codes'), field: code}}
    data_tests:
      - grain: {arguments: {columns: [ride_id, code]}}

unit_tests:
  - name: each_repair_has_a_code_and_an_extent
    model: ride_repairs
    given:
      - input: ref('int_rides')
        rows:
          - {ride_id: 1, recording_id: 1, has_power: true, elapsed_s: 100, recorded_s: 80, merged_s: 0,
             power_known_s: 65, power_measured_s: 62, spike_s: 1}
      - {input: "ref('int_repair_codes')", rows: []}
      - {input: "ref('int_recordings')", rows: [{recording_id: 1, power_factor: 1.05}]}
      - {input: "ref('int_ride_starts')", rows: [{ride_id: 1, has_date: true, moved_days: 0}]}
      - {input: "ref('int_clock_stretches')", rows: [{ride_id: 1, recording_id: 1, clock_jump_s: -3599}]}
    expect:
      rows:
        - {code: paused, extent: 20}
        - {code: power_dropout, extent: 15}
        - {code: gaps_filled, extent: 3}
        - {code: power_spike, extent: 1}
        - {code: power_scaled, extent: 5}
        - {code: clock_jump, extent: 3599}
