select coalesce({{ typed_as_of() }}, least(max(ride_date), current_date)) as as_of_date
from {{ ref('int_rides') }}
