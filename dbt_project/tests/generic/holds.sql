{# Fails on the rows for which any of the conditions is false. Null passes. #}
{% test holds(model, conditions) %}
    select * from {{ model }}
    where not ({{ conditions | join(') or not (') }})
{% endtest %}
