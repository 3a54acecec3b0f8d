select * from scores.lap_styles
