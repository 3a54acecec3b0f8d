models:
  - name: riders
    description: One row per rider, with or without rides. The name is the key where riders.csv gives none.
    data_tests:
      - grain: {arguments: {columns: [rider]}}
