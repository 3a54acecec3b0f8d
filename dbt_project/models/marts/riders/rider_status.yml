models:
  - name: rider_status
    description: One row per rider on the as-of date, with the reasons why they may need attention.
    columns:
      - {name: form, description: "As in rider_days, but null while it would only show that fitness started from 0."}
      - {name: weekly_ramp, description: Likewise.}
    data_tests:
      - grain: {arguments: {columns: [rider]}}

unit_tests:
  - name: a_ramp_or_silence_needs_attention_and_a_provisional_ftp_raises_no_alert_unless_no_load_rests_on_it
    model: rider_status
    given:
      - {input: "ref('as_of')", rows: [{as_of_date: 2024-06-10}]}
      - {input: "ref('new_bests')", rows: []}
      - {input: "ref('data_issues')", rows: []}
      - input: ref('int_programmes')
        format: sql
        rows: >
          select rider, rider != 'gone' as is_current, if(rider = 'racing', 0, null) as days_since_stage
          from unnest(['ana', 'bo', 'cy', 'di', 'gone', 'racing']) as riders (rider)
      - input: ref('riders')
        format: sql
        rows: select unnest(['ana', 'bo', 'cy', 'di', 'gone', 'racing']) as rider, date '2024-01-01' as first_ride_date
      - input: ref('rider_days')
        format: csv
        rows: |
          rider,day,rides,fitness,weekly_ramp,form,is_ftp_provisional,load_source
          ana,2024-06-10,1,120,9,-35,false,power
          bo,2024-06-10,1,120,9,-35,true,power
          di,2024-06-10,1,120,9,-35,true,heart rate
          racing,2024-06-10,1,120,9,-35,false,power
          cy,2024-06-05,1,120,0,0,false,
          cy,2024-06-10,0,120,0,0,false,
    expect:
      format: csv
      rows: |
        rider,is_ramping,is_fatigued,is_silent,needs_attention
        ana,true,true,false,true
        bo,false,false,false,false
        cy,false,false,true,true
        di,true,true,false,true
        gone,false,false,true,false
        racing,false,false,false,false

  # A steady 140 a day gives a fitness of 140 × (1 − e^(−days/42)): 40 after two weeks, 88 after
  # six and 130 after sixteen, and a form of that less 140. Only `overdone` has ridden more.
  - name: fitness_that_is_still_catching_up_gives_no_form_and_no_call_unless_that_cannot_explain_it
    model: rider_status
    given:
      - {input: "ref('as_of')", rows: [{as_of_date: 2024-06-10}]}
      - {input: "ref('new_bests')", rows: []}
      - {input: "ref('data_issues')", rows: []}
      - input: ref('int_programmes')
        format: sql
        rows: >
          select unnest(['two', 'six', 'sixteen', 'overdone']) as rider, true as is_current, null::int as days_since_stage
      - input: ref('riders')
        format: csv
        rows: |
          rider,first_ride_date
          two,2024-05-27
          six,2024-04-29
          sixteen,2024-02-19
          overdone,2024-04-15
      - input: ref('rider_days')
        format: csv
        rows: |
          rider,day,rides,fitness,weekly_ramp,form,is_ftp_provisional
          two,2024-06-10,1,40,18,-81,false
          six,2024-06-10,1,88,9,-52,false
          sixteen,2024-06-10,1,130,2,-10,false
          overdone,2024-06-10,1,118,22,-95,false
    expect:
      format: csv
      rows: |
        rider,form,weekly_ramp,is_fatigued,is_ramping
        two,,,false,false
        six,,,false,false
        sixteen,-10,2,false,false
        overdone,-95,22,true,true
