{#
    meta.tests holds the SQL of Paceline's own data tests, which a refresh runs from there. Run
    one by one through dbt, they would take several times as long as their queries.
#}
{% macro list_tests() %}
    {% set nodes = dict(graph.nodes, **graph.sources) %}
    create or replace table meta.tests (name varchar, is_of_scores boolean, query varchar);
    insert into meta.tests values
    {% for test in graph.nodes.values() if test.resource_type == 'test' and test.package_name == 'paceline' %}
        {% set parents = [] %}
        {% for id in test.depends_on.nodes %} {% do parents.append(nodes[id]) %} {% endfor %}
        {% set query = test_query(test, parents) %}
        (
            '{{ test.name }}',
            {{ parents | selectattr('schema', 'in', ['scores', 'reporting']) | list | length > 0 }},
            '{{ query | replace("'", "''") }}'
        ),
    {% endfor %}
{% endmacro %}

{# A generic test's macro, given relations for those of its arguments that name one. #}
{% macro test_query(test, parents) %}
    {% set arguments = dict(test.test_metadata.kwargs) %}
    {% for name, value in test.test_metadata.kwargs.items() if name in ['model', 'to'] %}
        {% for parent in parents if "'%s')" % parent.name in value %}
            {% do arguments.update({name: parent.relation_name}) %}
        {% endfor %}
    {% endfor %}
    {{ return(context['test_' ~ test.test_metadata.name](**arguments)) }}
{% endmacro %}
