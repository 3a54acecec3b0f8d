select
    rider,
    status as ailment,
    status_day as ailment_day
from reporting.board
where status is not null and not is_recovered
