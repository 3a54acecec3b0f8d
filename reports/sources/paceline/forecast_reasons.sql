select race_day_id, duration_s, reason_rank, reason, power_w from scores.duration_reasons
