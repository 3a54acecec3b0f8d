{#
    From `seconds` (ride_id, second, spent_kj, recovery), the same rows with `deficit_kj`:

        deficit[t] = Σ spent[s] · exp(recovery[s] − recovery[t]) over s ≤ t

    as one running sum, in place of a recursion. exp(recovery) would overflow on a long day, so
    the sum restarts with each spell of 300. Nothing outlasts two spells.
#}
{% macro decayed_deficit(seconds) -%}
    with spells as (
        select
            *,
            floor(recovery / 300) as spell,
            sum(spent_kj * exp(recovery % 300)) over (
                partition by ride_id, spell order by second rows unbounded preceding
            ) as scaled_kj
        from {{ seconds }}
    ),

    carried as (
        select ride_id, spell + 1 as spell, max(scaled_kj) * exp(-300) as carried_kj
        from spells
        group by all
    )

    select *, (scaled_kj + coalesce(carried_kj, 0)) * exp(-(recovery % 300)) as deficit_kj
    from spells
    left join carried using (ride_id, spell)
{%- endmacro %}
