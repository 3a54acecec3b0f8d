select * from scores.lap_exclusions
