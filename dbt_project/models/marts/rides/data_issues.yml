models:
  - name: data_issues
    description: One row per thing that needs a look, with what to do about it.
    data_tests:
      - holds: {arguments: {conditions: [problem is not null, advice is not null]}}

unit_tests:
  - name: trouble_is_listed_until_staff_settle_it
    model: data_issues
    given:
      - input: ref('import_files')
        rows: [{source_file: bad, status: failed}, {source_file: known, status: failed}]
      - input: ref('stg_overrides')
        rows: [{source_file: known, action: exclude}, {source_file: gone, action: exclude}]
      - {input: "ref('rides')", rows: [{ride_id: 1, source_file: died}]}
      - input: ref('ride_repairs')
        rows: [{ride_id: 1, code: dead_meter, extent: 900}, {ride_id: 1, code: paused, extent: 900}]
      - input: ref('race_days')
        rows: [{is_coming: false, has_outcome: false}, {is_coming: true, has_outcome: false}]
    expect:
      rows:
        - {source_file: bad, code: file_failed}
        - {source_file: died, code: dead_meter}
        - {source_file: null, code: race_without_ride}
        - {source_file: gone, code: override_without_file}
