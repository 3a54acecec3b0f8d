select distinct ride_id from {{ ref('int_spanning_rides') }}
where may_repeat_stage
