select * from scores.plan_weeks
