-- What was forecast for a day that has been ridden: as it was issued, or else as backtested.
with forecasts as (
    select
        race_day_id,
        duration_s,
        power_w,
        low_w,
        high_w,
        actual_w,
        true as was_issued
    from scores.issued_forecasts
    where is_final and not is_late and actual_w is not null
    union all
    select
        race_day_id,
        duration_s,
        power_w,
        low_w,
        high_w,
        actual_w,
        false as was_issued
    from scores.past_forecasts
)

select * from forecasts
qualify row_number() over (partition by race_day_id, duration_s order by was_issued desc) = 1
