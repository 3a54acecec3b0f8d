select * exclude (ride_id) from marts.new_bests
