with verdicts as (
    select * exclude (race_start_date) from {{ source('scores', 'plan_verdicts') }}
)

select * from verdicts

union all by name

select distinct
    plan,
    rider,
    'Nothing to compare: the plan has no day still to come in the {{ var("pair_window_days") }} '
    || 'days before a race for which this rider has a forecast.' as statement
from {{ source('scores', 'planned_rides') }}
anti join verdicts using (plan, rider)
