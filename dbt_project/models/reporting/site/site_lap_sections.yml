models:
  - name: site_lap_sections
    description: One row per section of each rider's best and latest laps.

unit_tests:
  - name: a_featured_lap_is_named_for_its_day
    model: site_lap_sections
    given:
      - {input: "ref('lap_sections')", rows: [{lap_id: 1, is_featured: true}, {lap_id: 1, is_featured: false}]}
      - {input: "ref('site_laps')", rows: [{lap_id: 1, ride_date: 2024-06-01, lap_of_day: 2, rider_rank: 1}]}
    expect:
      rows: [{lap_name: "1 Jun 2024, lap 2 (best)"}]
