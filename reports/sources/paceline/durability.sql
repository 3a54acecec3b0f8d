select * exclude (ride_id) from marts.rider_durability
