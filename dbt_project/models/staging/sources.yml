sources:
  - name: ingest
    description: The Parquet files that `paceline ingest` writes, relative to the workspace.
    config:
      meta:
        external_location: ".paceline/tables/{name}.parquet"
    tables:
      - name: files
      - name: route_points
      - name: races
      - name: riders
      - name: measurements
      - name: overrides
      - name: samples
        config:
          meta:
            external_location: .paceline/samples/*.parquet
