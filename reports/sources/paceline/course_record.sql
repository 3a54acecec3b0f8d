select * from scores.course_record
