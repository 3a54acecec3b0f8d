models:
  - name: known_form
    description: One row per rider and day of rider_days, without the form and ramp that only show fitness catching up.

unit_tests:
  # A steady 140 a day gives a fitness of 140 × (1 − e^(−days/42)): 40 after two weeks, 88 after
  # six and 130 after sixteen, and a form of that less 140. Only `overdone` has ridden more.
  - name: fitness_that_is_still_catching_up_gives_no_form_unless_that_cannot_explain_it
    model: known_form
    given:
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
          rider,day,fitness,weekly_ramp,form
          two,2024-06-10,40,18,-81
          six,2024-06-10,88,9,-52
          sixteen,2024-06-10,130,2,-10
          overdone,2024-06-10,118,22,-95
    expect:
      format: csv
      rows: |
        rider,form,weekly_ramp
        two,,
        six,,
        sixteen,-10,2
        overdone,-95,22
