{% set out_of_order_likeness = 0.6 %}

with targets as (
    select
        rider,
        day,
        generate_subscripts(efforts, 1)::int as effort,
        unnest(efforts).duration_s as target_s,
        unnest(efforts).power_w as target_w,
        unnest(efforts).steps > 1 as is_block
    from {{ ref('prescriptions') }}
),

ridden as (
    select * from {{ ref('day_intervals') }}
),

-- From 1 for an interval on its target, down to nothing at half its length or 60% of its power.
likeness as (
    select
        rider,
        day,
        ridden.place,
        targets.effort,
        targets.target_s,
        targets.target_w,
        round(
            1 - 1.3 * abs(ln(ridden.duration_s / targets.target_s))
            - 2 * coalesce(abs(ln(greatest(ridden.power_w, 1) / nullif(targets.target_w, 0))), 0),
            3
        )::decimal(9, 3) as likeness
    from ridden
    inner join targets using (rider, day)
    where targets.target_s > 0 and likeness > 0
),

options as (
    select
        *,
        [{ 'place': place, 'effort': effort }] as pair
    from likeness
    union all by name
    select
        rider,
        day,
        place,
        0 as likeness,
        [] as pair
    from ridden
    semi join targets using (rider, day)
),

-- Intervals take targets in order, and either may be passed over. Interval by interval, this keeps
-- the best pairs so far for each target that they can end on.
chains as (
    with recursive chain as (
        select distinct
            rider,
            day,
            0::bigint as place,
            0 as effort,
            0::decimal(9, 3) as total,
            []::struct(place bigint, effort int)[] as pairs
        from likeness
        union all
        select
            rider,
            day,
            options.place,
            coalesce(options.effort, chain.effort) as effort,
            max(chain.total + options.likeness)::decimal(9, 3) as total,
            arg_min(
                chain.pairs || options.pair,
                (-chain.total - options.likeness, len(options.pair), chain.effort)
            ) as pairs
        from chain
        inner join options using (rider, day)
        where options.place = chain.place + 1 and coalesce(options.effort > chain.effort, true)
        group by all
    )

    select * from chain
),

in_order as (
    select
        rider,
        day,
        unnest(arg_min(pairs, (-total, pairs)), recursive := true)  -- noqa: AL03
    from chains
    group by rider, day
),

-- Sets may be ridden in another order. What is left of one takes the targets left of its kind.
left_over as (
    select
        *,
        rank() over (
            partition by rider, day, place order by likeness desc, target_s asc, target_w asc
        ) as choice
    from likeness
    anti join in_order using (rider, day, place)
    anti join in_order as taken using (rider, day, effort)
    where likeness >= {{ out_of_order_likeness }}
),

pairs as (
    select * from in_order
    union all
    select
        rider,
        day,
        place,
        effort
    from left_over
    where choice = 1
    qualify
        dense_rank() over (partition by rider, day, target_s, target_w order by place)
        = dense_rank() over (partition by rider, day, target_s, target_w order by effort)
),

ridden_days as (
    select distinct
        rider,
        ride_date as day
    from {{ ref('recent_rides') }}
)

select
    rider,
    day,
    ridden.* exclude (rider, day, place),
    effort,
    targets.target_s,
    targets.target_w,
    targets.is_block
from ridden
left join pairs using (rider, day, place)
full join targets using (rider, day, effort)
semi join ridden_days using (rider, day)
