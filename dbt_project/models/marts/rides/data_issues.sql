select * from {{ ref('int_file_issues') }}
union all by name
select * from {{ ref('int_ride_issues') }}
union all by name
select * from {{ ref('int_race_issues') }}
