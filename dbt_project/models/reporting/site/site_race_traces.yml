models:
  - name: site_race_traces
    description: One row per ridden race day and slice of its time.
    data_tests:
      - grain: {arguments: {columns: [race_day_id, start_s]}}
