with issues as (
    select * from {{ ref('int_file_issues') }}
    union all by name
    select * from {{ ref('int_ride_issues') }}
    union all by name
    select * from {{ ref('int_doubtful_rides') }}
    union all by name
    select * from {{ ref('int_race_issues') }}
    union all by name
    select
        rider,
        measured_on as issue_date,
        source_file,
        'weight_jump' as code,
        format(
            'A weight of {:g} kg follows {:g} kg{}.', weight_kg, usual_kg,
            if(is_used, '', ', and is not used')
        ) as problem,
        'Correct measurements.csv. If it is right, add checked in overrides.csv.' as advice
    from {{ ref('int_weighings') }}
    where is_questioned
)

select distinct issues.* from issues
anti join {{ ref('stg_overrides') }} as overrides
    on
        overrides.action = 'checked' and issues.code != 'override_without_file'
        and {{ reaches('overrides.source_file', 'issues.source_file') }}
