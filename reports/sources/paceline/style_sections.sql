select * from scores.style_sections
