select
    notes.race_day_id,
    notes.has_forecast,
    notes.statement,
    records.statement as record
from scores.forecast_notes as notes
left join scores.rider_records as records on notes.rider = records.rider
