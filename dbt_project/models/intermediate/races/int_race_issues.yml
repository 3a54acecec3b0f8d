models:
  - name: int_race_issues
    description: One row per past race day that cannot be scored.

unit_tests:
  - name: a_past_day_without_a_ride_needs_a_look_and_a_coming_one_does_not
    model: int_race_issues
    given:
      - {input: "ref('rides')", rows: []}
      - input: ref('race_days')
        rows: [{is_coming: false, has_outcome: false}, {is_coming: true, has_outcome: false}]
    expect:
      rows: [{code: race_without_ride}]
