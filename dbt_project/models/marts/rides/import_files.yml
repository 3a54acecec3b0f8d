models:
  - name: import_files
    description: One row per file or archive member, with what became of it.
    columns:
      - name: status
        data_tests:
          - accepted_values: {arguments: {values: [imported, salvaged, duplicate, skipped, failed]}}
    data_tests:
      - grain: {arguments: {columns: [source_file]}}
      - holds:
          arguments:
            conditions:
              - status = 'imported' or reason is not null

unit_tests:
  - name: every_file_has_a_fate
    model: import_files
    given:
      - input: ref('stg_files')
        format: csv
        rows: |
          recording_id,source_file,status,samples_file
          1,kept,salvaged,s
          2,copy,imported,s
          3,excluded,imported,s
          4,undated,imported,s
          5,run,skipped,
      - {input: "ref('int_recordings')", rows: [{recording_id: 3, is_excluded: true}]}
      - input: ref('int_ride_starts')
        rows: [{ride_id: 1, recording_id: 1}, {ride_id: 2, recording_id: 2}, {ride_id: 4, recording_id: 4}]
      - {input: "ref('int_duplicates')", rows: [{ride_id: 2, kept_ride_id: 1}]}
      - {input: "ref('int_rides')", rows: [{ride_id: 1, source_file: kept}]}
    expect:
      format: csv
      rows: |
        source_file,status
        kept,salvaged
        copy,duplicate
        excluded,skipped
        undated,failed
        run,skipped
