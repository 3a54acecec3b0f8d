select * exclude (ride_id, started_at, longest_stop_s) from marts.laps
