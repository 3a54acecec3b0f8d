models:
  - name: plan_doses
    description: >
      One row per race day, with its doses: a past day shows what they gained, and a day with a
      forecast can be planned for.

unit_tests:
  - name: a_past_day_has_its_gain_and_a_coming_one_its_forecast
    model: plan_doses
    given:
      - {input: "ref('training_doses')", rows: [{race_day_id: 1}, {race_day_id: 2}]}
      - {input: "ref('race_day_gains')", rows: [{race_day_id: 1, gain_pct: 3}]}
      - {input: "source('scores', 'forecasts')", rows: [{race_day_id: 2}, {race_day_id: 2}]}
    expect:
      rows:
        - {race_day_id: 1, gain_pct: 3, has_forecast: false}
        - {race_day_id: 2, gain_pct: null, has_forecast: true}
