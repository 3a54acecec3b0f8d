select * from marts.rider_seasons
