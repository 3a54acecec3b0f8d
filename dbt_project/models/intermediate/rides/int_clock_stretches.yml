models:
  - name: int_clock_stretches
    description: >
      One row per stretch of a file's records that share a ride and a clock. A gap of
      new_ride_gap_s starts a new ride. Where the clock steps back, strays and returns, or is
      first set, the ride goes on in the next second.
    columns:
      - {name: ride_id, description: Null for records that are left out.}
      - {name: left_out, description: "stray_records or too_long."}
      - {name: has_date, description: Whether any of the ride's clock was set.}
      - {name: start_clock_s, description: "The ride's start, in seconds since 1970 on the file's clock."}
      - {name: shift_s, description: "Added to a record's clock, gives its second in the ride."}
      - {name: clock_jump_s, description: The faulty step that began this stretch.}
    data_tests:
      - grain: {arguments: {columns: [recording_id, first_record]}}

unit_tests:
  - name: four_hours_start_a_new_ride_and_a_second_less_does_not
    model: int_clock_stretches
    given:
      - input: ref('stg_samples')
        format: sql
        rows: |
          select 1 as recording_id, n as record,
            1.6e9 + n + case when n >= 200 then 28797 when n >= 100 then 14398 else 0 end as clock_s
          from range(300) as t (n)
    expect:
      rows:
        - {first_record: 0, last_record: 199, last_s: 14597, start_clock_s: 1600000000}
        - {first_record: 200, last_record: 299, last_s: 99, start_clock_s: 1600028997}
  - name: a_clock_put_back_an_hour_goes_on_in_the_next_second
    model: int_clock_stretches
    given:
      - input: ref('stg_samples')
        format: sql
        rows: |
          select 1 as recording_id, n as record, 1.6e9 + n - if(n >= 100, 3600, 0) as clock_s
          from range(300) as t (n)
    expect:
      rows:
        - {first_record: 0, last_s: 99, start_clock_s: 1600000000, clock_jump_s: null}
        - {first_record: 100, last_s: 299, start_clock_s: 1600000000, clock_jump_s: -3599}
  - name: a_clock_that_strays_by_twenty_days_and_returns_leaves_one_ride
    model: int_clock_stretches
    given:
      - input: ref('stg_samples')
        format: sql
        rows: |
          select 1 as recording_id, n as record,
            1.6e9 + n + if(n between 100 and 199, 20 * 86400, 0) as clock_s
          from range(300) as t (n)
    expect:
      rows:
        - {first_record: 0, last_s: 99, start_clock_s: 1600000000}
        - {first_record: 100, last_s: 199, start_clock_s: 1600000000}
        - {first_record: 200, last_s: 299, start_clock_s: 1600000000}
  - name: a_start_in_1989_takes_its_date_from_when_the_clock_was_set
    model: int_clock_stretches
    given:
      - input: ref('stg_samples')
        format: sql
        rows: |
          select 1 as recording_id, n as record, n + if(n < 200, 631065600, 1.6e9) as clock_s
          from range(300) as t (n)
    expect:
      rows:
        - {first_record: 0, last_s: 199, start_clock_s: 1600000000, has_date: true}
        - {first_record: 200, last_s: 299, start_clock_s: 1600000000, has_date: true}
  - name: a_few_records_days_before_the_ride_are_strays
    model: int_clock_stretches
    given:
      - input: ref('stg_samples')
        format: sql
        rows: |
          select 1 as recording_id, n as record, 1.6e9 + n - if(n < 2, 3 * 86400, 0) as clock_s
          from range(300) as t (n)
    expect:
      rows:
        - {first_record: 0, left_out: stray_records}
        - {first_record: 2, left_out: null}
  - name: records_past_the_limit_on_elapsed_time_are_left_out
    model: int_clock_stretches
    overrides: {vars: {max_elapsed_h: 2}}
    given:
      - input: ref('stg_samples')
        format: sql
        rows: select 1 as recording_id, n as record, 1.6e9 + n * 3600 as clock_s from range(10) as t (n)
    expect:
      rows:
        - {first_record: 0, last_record: 2, left_out: null}
        - {first_record: 3, last_record: 9, left_out: too_long}
  - name: the_limit_on_elapsed_time_reaches_a_file_that_never_pauses
    model: int_clock_stretches
    overrides: {vars: {max_elapsed_h: 24}}
    given:
      - input: ref('stg_samples')
        format: sql
        rows: select 1 as recording_id, n as record, 1.6e9 + n * 60 as clock_s from range(5000) as t (n)
    expect:
      rows:
        - {first_record: 0, last_record: 1999, last_s: 119940, left_out: null}
        - {first_record: 2000, last_record: 4999, last_s: 299940, left_out: too_long}
