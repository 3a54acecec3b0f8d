{{ config(materialized='view') }}

-- As hard as a race: this intensity for an hour, and a little less for each further hour.
{% set least_s, hour_intensity, fade_per_h = 3000, 0.85, 0.025 %}
-- Teammates in one race cover a like distance, at nearly one speed.
{% set like_share, bunch_share, fewest_riders = 0.1, 0.03, 3 %}

with hard as (
    select * from {{ ref('int_ride_outlines') }} as rides
    anti join {{ ref('int_race_entries') }} as entries
        on rides.rider = entries.rider and rides.ride_date = entries.race_date
    anti join {{ ref('int_race_pins') }} using (ride_id)
    where
        recorded_s >= {{ least_s }} and not is_indoor and load_source != 'time'
        and (load_source != 'power' or not is_ftp_provisional)
        and intensity >= {{ hour_intensity }} - {{ fade_per_h }} * (recorded_s / 3600 - 1)
)

-- The first file of the group stands for it.
select
    null as rider,
    own.ride_date as issue_date,
    own.source_file,
    'unlisted_race' as code,
    format(
        '{} riders shared a hard ride of {:.0f} km, and none has a race that day. Was it one?',
        count(distinct other.rider), own.distance_km
    ) as problem,
    'If so, add it to races.csv and starters.csv. If not, add checked in overrides.csv.' as advice
from hard as own
inner join hard as other on own.ride_date = other.ride_date
where
    {{ set_off_together('own', 'other') }}
    and abs(other.distance_km / own.distance_km - 1) < {{ like_share }}
    and abs(other.mean_speed_km_h / own.mean_speed_km_h - 1) < {{ bunch_share }}
group by own.ride_date, own.source_file, own.distance_km
having
    own.source_file = min(other.source_file)
    and count(distinct other.rider) >= {{ fewest_riders }}
