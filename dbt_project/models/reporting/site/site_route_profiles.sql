select profiles.*
from {{ ref('route_profiles') }} as profiles
semi join {{ ref('race_days') }} as days on profiles.route = days.route and days.is_coming
