select
    {% if var('as_of', none) %}
        date '{{ var("as_of") }}' as as_of_date
    {% else %}
        least(max(ride_date), current_date) as as_of_date
    {% endif %}
from {{ ref('int_rides') }}
group by ()
