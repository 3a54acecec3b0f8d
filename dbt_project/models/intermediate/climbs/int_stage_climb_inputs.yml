models:
  - name: int_stage_climb_inputs
    description: One row per row of int_stage_inputs and climb, with the power that its height leaves that rider.
    data_tests:
      - grain: {arguments: {columns: [stage_id, rider, summit_km]}}

unit_tests:
  # Bassett's two curves at 2,000 m, which is half way up.
  - name: height_costs_more_to_a_rider_who_is_not_used_to_it
    model: int_stage_climb_inputs
    given:
      - input: ref('int_stage_inputs')
        rows: [{rider: ana, course: c, is_acclimatised: true}, {rider: bo, course: c, is_acclimatised: false}]
      - input: ref('int_planned_climbs')
        rows: [{course: c, summit_m: 2500, gain_m: 1000}]
    expect:
      rows: [{rider: ana, sea_level_share: 0.9162}, {rider: bo, sea_level_share: 0.8756}]
