models:
  - name: styled_laps
    description: >
      One row per clustered lap and configuration, with all that is known of the lap and its style.
    data_tests:
      - grain: {arguments: {columns: [lap_id, configuration]}}
