{{ config(materialized='view') }}

with repairs as (
    select
        repairs.*,
        codes.* exclude (code),
        parts.source_file,
        parts.is_power_trusted or parts.is_power_distrusted as is_power_decided,
        parts.corrected_date is not null as is_date_decided,
        bool_or(codes.question = 'false power') over (partition by repairs.ride_id)
            as has_false_power
    from {{ ref('int_repairs') }} as repairs
    inner join {{ ref('int_repair_codes') }} as codes using (code)
    inner join {{ ref('int_parts') }} as parts using (part_id)
    where codes.question is not null
)

select
    rides.rider,
    rides.ride_date as issue_date,
    repairs.source_file,
    repairs.code,
    repairs.description || coalesce(
        ': ' || repairs.evidence,
        ' (' || {{ spoken_extent('repairs.extent', 'repairs.unit') }} || ')'
    ) || '.' as problem,
    case repairs.question
        when 'false power'
            then 'If the power was real, add trust_power. If not, add scale_power or checked'
        when 'meter' then 'Check the meter. Add distrust_power to drop all its power, or checked'
        when 'cut' then 'To keep other times, add trim. If the cut is right, add checked'
        when 'date' then 'If the date is wrong, add set_date. If not, add checked'
    end || ' in overrides.csv.' as advice
from repairs
inner join {{ ref('int_rides') }} as rides using (ride_id)
where
    case repairs.question
        -- The silence that false power leaves behind is no second problem.
        when 'meter'
            then
                rides.has_power and not repairs.is_power_decided
                and not (repairs.code = 'dead_meter' and repairs.has_false_power)
        when 'date'
            then
                not repairs.is_date_decided
                and (repairs.code != 'clock_jump' or repairs.extent >= {{ var('new_ride_gap_s') }})
        else true
    end
