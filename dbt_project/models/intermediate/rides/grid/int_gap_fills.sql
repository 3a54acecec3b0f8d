{{ config(materialized='ephemeral') }}

with edges as (
    select
        part_id,
        second,
        fill_s,
        records::double as records,
        {{ channels() | join(', ') }}
    from {{ ref('int_second_readings') }}
    window part as (partition by part_id order by second)
    qualify {{ is_gap_edge('part') }}
),

short_gaps as (
    select
        part_id,
        channel,
        second as end_s,
        reading as end_reading,
        lag(second, 1, -1) over channels as start_s,
        lag(reading, 1, reading) over channels as start_reading
    from edges unpivot (reading for channel in (records, {{ channels() | join(', ') }}))
    window channels as (partition by part_id, channel order by second)
    qualify end_s - start_s - 1 between 1 and fill_s
),

-- A missing second takes the reading that ends its gap. Places move there in a straight line.
fills as (
    select
        part_id,
        channel,
        unnest(range(start_s + 1, end_s))::int as second,
        if(
            channel in ('odometer_m', 'latitude', 'longitude'),
            end_reading - (end_reading - start_reading) * (end_s - second) / (end_s - start_s),
            end_reading
        ) as reading
    from short_gaps
)

select
    part_id,
    second,
    {% for channel in channels() %}
        max(if(channel = '{{ channel }}', reading, null)) as {{ channel }},
    {% endfor %}
    bool_or(channel = 'records') as is_recorded
from fills
group by all
