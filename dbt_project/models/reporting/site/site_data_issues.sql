select
    data_issues.* exclude (code),
    names.rider_name,
    false as is_about_history
from {{ ref('data_issues') }} as data_issues
left join {{ ref('rider_names') }} as names using (rider)
union all by name
select
    * exclude (code),
    true as is_about_history
from {{ ref('history_issues') }}
