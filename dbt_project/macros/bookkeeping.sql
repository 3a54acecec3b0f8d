{# Any dbt run may leave the models unlike a refresh would, so the next refresh may not skip. #}
{% macro open_books() %}
    create schema if not exists meta;
    create table if not exists meta.models (schema_name varchar, name varchar);
    create table if not exists meta.steps (step varchar primary key, fingerprint varchar);
    {% if flags.WHICH in ['run', 'build'] %}
        delete from meta.steps where step = 'transform';
    {% endif %}
{% endmacro %}

{# Drops what dbt once built from a model that is gone. Tables made by hand are never listed. #}
{% macro drop_removed_models() %}
    {% if execute %}
        {% set models = graph.nodes.values() | selectattr('resource_type', 'eq', 'model') | list %}
        {% set current %}
            values {% for node in models %} ('{{ node.schema }}', '{{ node.alias }}'), {% endfor %}
        {% endset %}
        {% set removed %}
            select schema_name, name, table_type = 'VIEW'
            from (from meta.models except {{ current }})
            inner join information_schema.tables on table_schema = schema_name and table_name = name
        {% endset %}
        {% for schema_name, name, is_view in run_query(removed).rows %}
            drop {{ 'view' if is_view else 'table' }} "{{ schema_name }}"."{{ name }}";
            {% if name not in models | map(attribute='alias') %}
                drop table if exists meta."{{ name }}_versions";
            {% endif %}
        {% endfor %}
        delete from meta.models;
        insert into meta.models {{ current }};
    {% endif %}
{% endmacro %}
