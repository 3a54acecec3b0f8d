models:
  - name: site_weeks
    description: >
      One row per rider and week. For a rider who has left, the weeks end once their fitness has
      faded.
    data_tests:
      - grain: {arguments: {columns: [rider, week_start]}}
