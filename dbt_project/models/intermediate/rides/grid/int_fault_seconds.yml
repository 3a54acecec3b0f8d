models:
  - name: int_fault_seconds
    description: One row per part and second in which some reading is repaired.

unit_tests:
  - name: faults_that_overlap_share_a_row
    model: int_fault_seconds
    given:
      - input: ref('int_ride_faults')
        rows:
          - {part_id: 1, channel: power, from_s: 0, to_s: 1}
          - {part_id: 1, channel: altitude_shift, from_s: 1, to_s: 1, shift_m: -50}
    expect:
      rows: [{second: 0, is_false_power: true, shift_m: 0}, {second: 1, is_false_power: true, shift_m: -50}]
