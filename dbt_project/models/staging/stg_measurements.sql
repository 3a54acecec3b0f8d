select
    rider,
    date as measured_on,
    concat_ws('/', 'measurements', rider, date) as source_file,
    max(weight_kg) as weight_kg,
    max(ftp_w) as ftp_w,
    max(bike_kg) as bike_kg,
    max(cda_m2) as cda_m2,
    max(time_trial_cda_m2) as time_trial_cda_m2
from {{ source('ingest', 'measurements') }}
where date <= coalesce({{ typed_as_of() }}, date)
group by all
