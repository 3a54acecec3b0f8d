models:
  - name: int_race_issues
    description: One row per past race day that cannot be scored.

unit_tests:
  - name: a_past_day_without_a_ride_needs_a_look_and_a_coming_or_excluded_one_does_not
    model: int_race_issues
    given:
      - {input: "ref('int_parts')", rows: [{rider: bo, ride_date: 2024-06-01, is_excluded: true}]}
      - {input: "ref('rides')", rows: []}
      - input: ref('race_days')
        rows:
          - {is_coming: false, has_outcome: false}
          - {is_coming: true, has_outcome: false}
          - {is_coming: false, has_outcome: false, rider: bo, race_date: 2024-06-01}
    expect:
      rows: [{code: race_without_ride}]
