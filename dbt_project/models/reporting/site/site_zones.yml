models:
  - name: site_zones
    description: One row per rider, measure, zone and week of the rider's last half year.
    data_tests:
      - grain: {arguments: {columns: [rider, week_start, measure, zone]}}
