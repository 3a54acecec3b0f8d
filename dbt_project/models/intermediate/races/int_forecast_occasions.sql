{{ config(materialized='view') }}

-- A coming race that starts later than this has the intervals of one that is weeks ahead.
{% set race_start_days = 7 %}

with race_days as (
    select * from {{ ref('race_days') }}
    cross join {{ ref('as_of') }}
)

select
    *,
    unnest(['race-day', 'race-start', 'weeks-ahead']) as horizon,
    unnest([race_date, race_start_date, race_start_date - {{ var('pair_window_days') }}]) as cutoff
from race_days
where has_outcome and race_date <= as_of_date

union all by name

select
    *,
    least(race_date, as_of_date + 1) as cutoff,
    case
        when cutoff = race_date then 'race-day'
        when race_start_date - cutoff <= {{ race_start_days }} then 'race-start'
        else 'weeks-ahead'
    end as horizon
from race_days
where is_coming
