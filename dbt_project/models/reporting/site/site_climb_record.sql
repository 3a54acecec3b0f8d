select
    record.* exclude (rider),
    names.rider_name
from {{ ref('climb_record') }} as record
left join {{ ref('rider_names') }} as names using (rider)
