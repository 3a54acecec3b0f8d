select
    record.*,
    case record.model
        when 'default' then 'Paceline'
        when 'paper' then 'Published hybrid'
        when 'last5' then 'Last five'
        else record.model
    end as model_name,
    names.rider_name
from {{ ref('model_record') }} as record
left join {{ ref('rider_names') }} as names using (rider)
