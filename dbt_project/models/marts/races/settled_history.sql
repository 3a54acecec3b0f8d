select source_file from {{ ref('stg_overrides') }}
where action = 'checked' and {{ reaches("'history'", 'source_file') }}
