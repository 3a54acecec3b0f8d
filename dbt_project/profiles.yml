# Plain dbt needs PACELINE_WORKSPACE, the absolute path of an ingested workspace.
paceline:
  target: workspace
  outputs:
    workspace:
      type: duckdb
      path: "{{ env_var('PACELINE_DATABASE', env_var('PACELINE_WORKSPACE', '../demo') ~ '/warehouse.duckdb') }}"
      schema: marts
      threads: 3
      config_options:
        autoinstall_known_extensions: false
        preserve_insertion_order: false
        # per_ride learns what a model reads from its plan, which must not depend on today's rows.
        disabled_optimizers: statistics_propagation
        memory_limit: "{{ env_var('PACELINE_MEMORY_LIMIT', '2GB') }}"
      settings:
        timezone: UTC
        # Stored views name Parquet files relative to the workspace, so that it can be moved.
        # paceline runs dbt in that folder, so there any path will do, even one with a comma.
        file_search_path: "{{ '' if env_var('PACELINE_DATABASE', '') else env_var('PACELINE_WORKSPACE', '../demo') }}"
