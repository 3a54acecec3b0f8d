select * from scores.plan_riders
