models:
  - name: int_part_shares
    description: One row per part of a joined ride, with the seconds in which it gives some reading.
    data_tests:
      - grain: {arguments: {columns: [part_id]}}
