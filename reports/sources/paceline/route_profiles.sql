select * from marts.route_profiles
where route in (select days.route from marts.race_days as days where days.is_coming)
