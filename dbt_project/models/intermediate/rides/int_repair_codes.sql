{{ config(materialized='view') }}

select codes.* from (
    values
    ('readings_merged', 's', 'Several readings in one second were averaged'),
    ('gaps_filled', 's', 'Short gaps took the reading that ended them'),
    ('paused', 's', 'The recording paused; efforts count that as 0 W'),
    ('power_dropout', 's', 'Power was missing; efforts count that as 0 W'),
    ('power_spike', 's', 'Impossible power readings were removed'),
    ('dead_meter', 's', 'The power meter fell silent while the rider rode on'),
    ('clock_jump', 's', 'The clock jumped; the ride was joined across the jump'),
    ('clock_unset', 's', 'The file has no date; it comes from its name or from overrides.csv'),
    ('split_at_gap', 'rides', 'The file was split at a long gap'),
    ('stray_records', 'records', 'A few records far in time from the ride were left out'),
    ('too_long', 'records', 'Records past the limit on elapsed time were left out'),
    ('indoor_altitude', 's', 'Indoor or virtual altitude was set aside'),
    ('power_distrusted', 's', 'Power was set aside by overrides.csv'),
    ('power_scaled', '%', 'Power was scaled by overrides.csv'),
    ('date_corrected', 'days', 'The date was moved by overrides.csv')
) as codes (code, unit, description)
