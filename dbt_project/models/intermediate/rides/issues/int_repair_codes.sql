{{ config(materialized='view') }}

-- A repair with a question is listed in data_issues until staff have answered it.
select codes.* from (
    values
    ('readings_merged', 's', null, 'Several readings in one second were averaged'),
    ('gaps_filled', 's', null, 'Short gaps took the reading that ended them'),
    ('paused', 's', null, 'The recording paused; efforts count that as 0 W'),
    ('power_dropout', 's', null, 'Power was missing; efforts count that as 0 W'),
    ('power_spike', 's', 'meter', 'Impossible power readings were removed'),
    ('dead_meter', 's', 'meter', 'The power meter fell silent while the rider rode on'),
    ('frozen_power', 's', 'false power', 'Frozen power was set aside'),
    ('false_burst', 's', 'false power', 'A burst that nothing else bears out was set aside'),
    ('beyond_human', 's', 'false power', 'Power beyond any human was set aside'),
    ('beyond_rider', 's', 'false power', 'The meter seems to read high; power was set aside'),
    ('motor', 's', 'false power', 'Power that may be a motor''s was set aside'),
    ('running_power', 's', 'false power', 'What seems to be running power was set aside'),
    ('vehicle', 's', 'cut', 'A trip in a vehicle was cut off'),
    ('locked_pulse', 's', null, 'A heart rate that stood still was set aside'),
    ('altitude_calibrated', 's', null, 'Height was corrected for a jump of the altimeter'),
    ('altitude_missing', 's', null, 'Zeros that stood for missing height were set aside'),
    ('dead_odometer', 's', null, 'The odometer stopped; distance comes from the GPS'),
    ('joined', 'files', null, 'Several recordings were joined into one ride'),
    ('clock_jump', 's', 'date', 'The clock jumped; the ride was joined across the jump'),
    ('clock_unset', 's', null, 'The file has no date; it comes from its name or overrides.csv'),
    ('clock_rollover', 'days', null, 'The GPS calendar had turned over; the name gave the date'),
    ('clock_swapped', 's', null, 'UTC and local time were swapped, and were put right'),
    ('split_at_gap', 'rides', null, 'The file was split at a long gap'),
    ('stray_records', 'records', null, 'A few records far in time from the ride were left out'),
    ('too_long', 'records', 'date', 'Records past the limit on elapsed time were left out'),
    ('indoor_altitude', 's', null, 'Indoor or virtual altitude was set aside'),
    ('power_distrusted', 's', null, 'Power was set aside by overrides.csv'),
    ('power_scaled', '%', null, 'Power was scaled by overrides.csv'),
    ('trimmed', 's', null, 'Time was trimmed by overrides.csv'),
    ('date_corrected', 'days', null, 'The date was moved by overrides.csv')
) as codes (code, unit, question, description)
