with files as (
    select * from {{ ref('stg_files') }}
    where samples_file is not null
),

overrides as (
    select * from {{ ref('stg_overrides') }}
),

-- Of several overrides that reach a file, the nearest wins.
corrections as (
    select
        files.recording_id,
        bool_or(overrides.action = 'exclude') as is_excluded,
        bool_or(overrides.action = 'distrust_power') as is_power_distrusted,
        arg_max(overrides.factor, len(overrides.source_file)) as power_factor,
        arg_max(overrides.ride_date, len(overrides.source_file)) as corrected_date,
        string_agg(overrides.note, '; ' order by overrides.note) as override_note
    from files
    inner join overrides on {{ reaches('overrides.source_file', 'files.source_file') }}
    group by all
)

select
    files.recording_id,
    files.source_file,
    files.rider,
    files.format,
    files.device,
    files.is_indoor,
    files.clock,
    files.utc_offset_s,
    files.gps_timezone,
    files.named_start,
    corrections.corrected_date,
    corrections.override_note,
    coalesce(corrections.is_excluded, false) as is_excluded,
    coalesce(corrections.is_power_distrusted, false) as is_power_distrusted,
    coalesce(corrections.power_factor, 1) as power_factor
from files
left join corrections on files.recording_id = corrections.recording_id
