models:
  - name: int_ride_cells
    description: One row per ride that may repeat a stage, and cell of the map that it passes through.
    data_tests:
      - grain: {arguments: {columns: [ride_id, north, east]}}
