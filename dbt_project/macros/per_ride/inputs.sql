{# The two per-second relations: the key of each, and where each key's rows lie. #}
{% macro per_second_relations() %}
    {% set samples %}
        select
            recording_id as ride_key,
            '.paceline/samples/' || samples_file as file,
            records,
            samples_file as version
        from staging.stg_files
        where samples_file is not null
    {% endset %}
    {% set seconds %}
        select
            stretches.ride_id as ride_key,
            '.paceline/grid/' || built.file as file,
            max(stretches.last_s) + 1 as records,
            built.version
        from intermediate.int_clock_stretches as stretches
        inner join meta.int_ride_seconds_versions as built
            on stretches.recording_id = built.ride_key
        where stretches.ride_id is not null
        group by all
    {% endset %}
    {{ return({
        'stg_samples': {'key': 'recording_id', 'files': samples},
        'int_ride_seconds': {'key': 'ride_id', 'files': seconds},
    }) }}
{% endmacro %}

{# The current model's inputs: the per-second one, those that have its key, and the rest. #}
{% macro per_ride_inputs() %}
    {% set known = per_second_relations() %}
    {% set parents = [] %}
    {% for id in model.depends_on.nodes %}
        {% do parents.append(graph.nodes.get(id) or graph.sources[id]) %}
    {% endfor %}
    {% set per_second = parents | selectattr('name', 'in', known) | list %}
    {% if per_second | length != 1 or not parents | map(attribute='relation_name') | min %}
        {% do exceptions.raise_compiler_error(
            'A per_ride model reads one of ' ~ known | join(' or ') ~ ', and nothing ephemeral.'
        ) %}
    {% endif %}
    {% set inputs = dict(
        known[per_second[0].name], seconds=per_second[0].relation_name, keyed=[], whole=[], only=[]
    ) %}
    {% for parent in parents if parent.name not in known %}
        {% set columns = run_query('select * from ' ~ parent.relation_name ~ ' limit 0') %}
        {% set has_key = inputs.key in columns.column_names %}
        {% do (inputs.keyed if has_key else inputs.whole).append(parent.relation_name) %}
        {% if parent.name == model.config.meta.get('only') %}
            {% do inputs.only.append(parent.relation_name) %}
        {% endif %}
    {% endfor %}
    {{ return(inputs) }}
{% endmacro %}

{% macro per_ride_versions(inputs, sql) %}
    {% set digest = 'sum(md5_number_lower(input_row::varchar))' %}
    select
        files.ride_key,
        files.file,
        files.records,
        md5(concat(
            '{{ local_md5(sql) }}', files.ride_key, files.version
            {% for relation in inputs.keyed %}, '|', input_{{ loop.index }}.digest{% endfor %}
            {% for relation in inputs.whole %}
                , '|', (select {{ digest }} from {{ relation }} as input_row)
            {% endfor %}
        )) as version
    from ({{ inputs.files }}) as files
    {% for relation in inputs.keyed %}
        {{ 'inner' if relation in inputs.only else 'left' }} join (
            select {{ inputs.key }} as ride_key, {{ digest }} as digest
            from {{ relation }} as input_row group by all
        ) as input_{{ loop.index }} using (ride_key)
    {% endfor %}
{% endmacro %}

{# The model's SQL with its inputs narrowed to one batch, or to no ride at all. #}
{% macro per_ride_batch(inputs, sql, batch=none) %}
    {% set narrowed = namespace(sql=sql) %}
    {% for relation in [inputs.seconds] + inputs.keyed %}
        {% set rows %}
            (select * from
            {% if batch and relation == inputs.seconds %}
                read_parquet({{ fromjson(batch.files) }}, hive_partitioning = false)
            {% else %}
                {{ relation }}
            {% endif %}
            {% if batch %}
                where {{ inputs.key }} in (select ride_key from pending where batch = {{ batch.batch }})
            {% else %}
                where false
            {% endif %})
        {% endset %}
        {% set narrowed.sql = narrowed.sql | replace(relation, rows) %}
    {% endfor %}
    select * from (
        {{ narrowed.sql }}
    )
{% endmacro %}
