select * from scores.style_riders
where is_usual
