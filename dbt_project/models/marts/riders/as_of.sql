select
    coalesce(
        nullif('{{ var("as_of", none) or "" }}', '')::date,
        least(max(ride_date), current_date)
    ) as as_of_date
from {{ ref('int_rides') }}
