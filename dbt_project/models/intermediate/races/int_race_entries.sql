{{ config(materialized='view') }}

with flagged as (
    select
        *,
        {{ spaced_words("concat_ws(' ', race, stage)") }} as words,
        coalesce(time_trial, list_bool_or(list_transform(
            {{ text_list(var('time_trial_words')) }},
            lambda word: contains(words, {{ spaced_words('word') }})
        ))) as is_time_trial,
        coalesce(race_date - lag(race_date) over riders_days > {{ var('race_gap_days') }}, true)
            as starts_riders_race,
        coalesce(race_date - lag(race_date) over squads_days > {{ var('race_gap_days') }}, true)
            as starts_squads_race
    from {{ ref('stg_races') }}
    window
        riders_days as (partition by rider, lower(race) order by race_date),
        squads_days as (partition by lower(race) order by race_date)
)

select
    * exclude (time_trial, words, starts_riders_race, starts_squads_race),
    max(race_date) filter (starts_riders_race) over riders_days as race_start_date,
    max(race_date) filter (starts_squads_race) over squads_days as squad_start_date,
    {{ stable_id(['lower(race)', 'squad_start_date']) }} as race_id
from flagged
window
    riders_days as (partition by rider, lower(race) order by race_date),
    squads_days as (partition by lower(race) order by race_date)
