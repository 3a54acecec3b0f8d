select rider, ride_date, work_kj, elevation_gain_m from marts.big_days
