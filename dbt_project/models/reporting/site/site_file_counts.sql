select
    rider,
    count(*) as files,
    {% for status in ['imported', 'salvaged', 'duplicate', 'skipped', 'failed'] %}
        count(*) filter (status = '{{ status }}') as {{ status }},
    {% endfor %}
    names.rider_name
from {{ ref('import_files') }}
left join {{ ref('rider_names') }} as names using (rider)
group by all
