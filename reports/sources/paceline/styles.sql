select * from scores.style_ranking
