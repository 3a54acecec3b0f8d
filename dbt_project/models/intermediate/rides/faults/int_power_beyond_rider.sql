{{ config(materialized='view') }}

{% set limit = var('beyond_rider_ratio') %}
-- A witness that reads under this backs the meter. Over that, the ride need not even be a record.
{% set backing_ratio, gross_ratio, record_margin = 1.15, 1.7, 1.03 %}
{% set durations = ['1_s', '1_min', '5_min', '20_min', '60_min'] %}

-- Pulse and road are the witnesses. Either can err alone: a slipping strap, a day of headwind.
with suspects as (
    select
        parts.*,
        witnesses.* exclude (part_id),
        greatest(per_road_ratio, hardest_per_road_ratio) as road_ratio,
        least(per_beat_ratio, road_ratio) as least_ratio,
        coalesce(sqrt(per_beat_ratio * road_ratio), per_beat_ratio, per_road_ratio) as ratio,
        coalesce(
            ratio >= {{ limit }} and least_ratio >= {{ backing_ratio }} and not is_power_trusted, false
        ) as is_suspect
    from {{ ref('int_power_witnesses') }} as witnesses
    inner join {{ ref('int_parts') }} as parts using (part_id)
),

compared as (
    select
        *,
        greatest(
            {% for duration in durations %}
                power_factor * best_{{ duration }}_w / coalesce(
                    max(power_factor * best_{{ duration }}_w) filter (not is_suspect) over recent,
                    max(power_factor * best_{{ duration }}_w) filter (not is_suspect) over ever
                ),
            {% endfor %}
            0
        ) as record_ratio
    from suspects
    window
        ever as (
            partition by rider order by started_at
            range between unbounded preceding and interval 1 second preceding
        ),
        recent as (
            partition by rider order by started_at
            range between interval {{ var('ftp_window_days') }} day preceding
            and interval 1 second preceding
        )
)

select
    part_id,
    concat(
        hardest_w::int, ' W in its hardest 20 min', ' at ' || hardest_bpm::int || ' bpm', ', ',
        (100 * (ratio - 1))::int, '% more than this rider gives at that ',
        if(per_beat_ratio is null, 'speed', 'pulse')
    ) as evidence
from compared
where
    is_suspect
    and (
        record_ratio > {{ record_margin }}
        or (least_ratio >= {{ gross_ratio }} and per_beat_ratio + road_ratio is not null)
    )
