select
    *,
    case model
        when 'default' then 'Paceline'
        when 'paper' then 'Published hybrid'
        when 'last5' then 'Last five'
        else model
    end as model_name
from scores.model_record
