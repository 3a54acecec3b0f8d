select
    getvariable('team_name') as team_name,
    getvariable('simulated') as simulated,
    (
        select name from marts.riders
        where rider = getvariable('rider')
    ) as only_rider,
    (select as_of_date from marts.as_of) as as_of_date,
    (select max(finished_at)::timestamp from meta.refreshes) as refreshed_at
