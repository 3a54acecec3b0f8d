select
    record.*,
    {{ model_name('record.model') }} as model_name,
    names.rider_name
from {{ ref('model_record') }} as record
left join {{ ref('rider_names') }} as names using (rider)
