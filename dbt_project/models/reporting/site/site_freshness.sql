select
    as_of_date,
    coalesce(
        {{ typed_as_of() }} is null and current_date - as_of_date >= {{ var('silence_days') }},
        false
    ) as is_stale,
    {{ var('durability_window_days') }} as durability_window_days
from {{ ref('as_of') }}
