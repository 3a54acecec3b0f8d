select
    models.*,
    fits.is_stable,
    fits.scoring
from {{ ref('route_models') }} as models
left join {{ source('scores', 'route_fits') }} as fits using (route, configuration)
