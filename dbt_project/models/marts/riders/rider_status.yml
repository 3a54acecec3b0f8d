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
      - input: ref('known_form')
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
