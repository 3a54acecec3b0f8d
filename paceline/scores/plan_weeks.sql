-- One row per plan, rider and week: planned against done, from the plan's first day to its last.
plan varchar not null,
rider varchar not null,
week_start date not null,  -- a Monday
planned_h double not null,
planned_load double not null,
due_h double not null,  -- the part of the plan that lies on or before the as-of date
due_load double not null,
done_h double,  -- ridden on those days; null while the week is still to come
done_load double,
primary key (plan, rider, week_start)
