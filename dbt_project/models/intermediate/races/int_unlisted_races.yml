models:
  - name: int_unlisted_races
    description: One row per hard ride that teammates shared on a day without a race.

unit_tests:
  # Three ride together on each day. The second is easy, and the third is on the calendar.
  - name: a_shared_ride_is_a_question_if_it_is_hard_and_not_on_the_calendar
    model: int_unlisted_races
    given:
      - {input: "ref('int_race_pins')", rows: []}
      - input: ref('int_race_entries')
        format: sql
        rows: select unnest(['ana', 'bo', 'cy']) as rider, date '2024-06-03' as race_date
      - input: ref('int_ride_outlines')
        format: sql
        rows: |
          select rider, rider || day as source_file, 1 as ride_id, make_date(2024, 6, day) as ride_date,
            ride_date::timestamp as started_at, 10800 as recorded_s, 120.0::double as distance_km, false as is_indoor, 40 as mean_speed_km_h,
            'power' as load_source, false as is_ftp_provisional, if(day = 2, 0.65, 0.85) as intensity,
            null::int as min_latitude, null::int as max_latitude, null::int as min_longitude, null::int as max_longitude
          from unnest(['ana', 'bo', 'cy']) as riders (rider), range(1, 4) as days (day)
    expect:
      rows: [{source_file: ana1, code: unlisted_race}]
