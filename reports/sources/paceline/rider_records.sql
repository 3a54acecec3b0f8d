select
    rider,
    statement
from scores.rider_records
