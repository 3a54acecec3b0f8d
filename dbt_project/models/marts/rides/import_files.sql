with files as (
    select * from {{ ref('stg_files') }}
),

recordings as (
    select * from {{ ref('int_recordings') }}
),

starts as (
    select * from {{ ref('int_ride_starts') }}
),

duplicates as (
    select * from {{ ref('int_duplicates') }}
),

rides as (
    select * from {{ ref('int_rides') }}
),

fates as (
    select
        starts.recording_id,
        count(own.ride_id)::int as rides,
        min(starts.ride_date) as ride_date,
        min(kept.source_file) as duplicate_of
    from starts
    left join rides as own on starts.ride_id = own.ride_id
    left join duplicates on starts.ride_id = duplicates.ride_id
    left join rides as kept on duplicates.kept_ride_id = kept.ride_id
    group by starts.recording_id
),

verdicts as (
    select
        files.*,
        fates.ride_date,
        coalesce(fates.rides, 0) as rides,
        case
            when files.samples_file is null or fates.rides > 0 then [files.status, files.reason]
            when recordings.is_excluded
                then [
                    'skipped',
                    concat_ws(': ', 'Excluded by overrides.csv', recordings.override_note)
                ]
            when fates.ride_date > {{ typed_as_of() }}
                then ['skipped', 'Ridden after the as_of date in paceline.toml']
            when fates.duplicate_of is not null
                then ['duplicate', 'The same ride as ' || fates.duplicate_of]
            else [
                'failed',
                'The ride has no date. Name the file for its local start, like '
                || '2025-06-30-09-15-00, or give it a set_date row in overrides.csv.'
            ]
        end as verdict
    from files
    left join recordings on files.recording_id = recordings.recording_id
    left join fates on files.recording_id = fates.recording_id
)

select
    source_file,
    rider,
    verdict[1] as status,
    verdict[2] as reason,
    kind,
    format,
    device,
    records,
    rides,
    ride_date
from verdicts
