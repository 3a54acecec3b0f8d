{#
    Makes a plain select over per-second rows incremental and batched.

    Each ride gets a version: a hash of the compiled SQL, of the ride's samples, of its rows in
    every other input that has its key, and of the whole of every input that does not. Rides
    whose version changed are rebuilt, a batch at a time, and rides that are gone are deleted.
    The result equals a full build provided that a ride's rows depend on no other ride's.

    meta.only: the name of an input; rides that it lacks are neither read nor kept.
    meta.parquet: keep the rows in .paceline/grid/, behind a view.
#}
{% materialization per_ride, adapter='duckdb' %}
    {% set inputs = per_ride_inputs() %}
    {% set in_parquet = model.config.meta.get('parquet', false) %}
    {% set relation = this.incorporate(type='view' if in_parquet else 'table') %}
    {% set ledger = 'meta.' ~ this.identifier ~ '_versions' %}
    {% set existing = load_cached_relation(this) %}
    {% set afresh = should_full_refresh() or existing is none or existing.type != relation.type %}
    {% do drop_relation_if_exists(existing if afresh else none) %}
    {{ run_hooks(pre_hooks) }}

    {% call statement('plan', fetch_result=true) %}
        create {{ 'or replace table' if afresh else 'table if not exists' }} {{ ledger }}
            (ride_key bigint, version varchar, file varchar);
        create or replace temp table wanted as {{ per_ride_versions(inputs, sql) }};
        {% if in_parquet %} {{ forget_spoilt_files(ledger) }} {% endif %}
        delete from {{ ledger }} as built where not exists (
            from wanted where wanted.ride_key = built.ride_key and wanted.version = built.version
        );
        create or replace temp table pending as
        select
            *,
            (sum(records) over (order by file, ride_key) - records)
            // {{ var('batch_records') }} as batch
        from wanted anti join {{ ledger }} using (ride_key);
        select
            batch::int as batch,
            count(*) as rides,
            to_json(list(distinct file)) as files,
            'part-' || md5(string_agg(version order by ride_key)) || '.parquet' as part,
            (select count(*) from {{ ledger }}) as kept
        from pending group by batch order by batch
    {% endcall %}
    {% set batches = load_result('plan').table.rows %}

    {% call statement('main') %}
        {% if not in_parquet %}
            {% set keeps_none = afresh or (batches and batches[0].kept == 0) %}
            {% if keeps_none %}
                create or replace table {{ relation }} as {{ per_ride_batch(inputs, sql) }} limit 0;
            {% endif %}
            delete from {{ relation }}
            where {{ inputs.key }} not in (select ride_key from {{ ledger }});
        {% else %}
            select 1
        {% endif %}
    {% endcall %}
    {% for batch in batches %}
        {% call statement('batch') %}
            {% set rows = per_ride_batch(inputs, sql, batch) %}
            {% if in_parquet %}
                {{ write_grid_file(rows, batch.part) }};
            {% else %}
                insert into {{ relation }} {{ rows }};
            {% endif %}
            insert into {{ ledger }}
            select ride_key, version, {{ "'" ~ batch.part ~ "'" if in_parquet else 'null' }}
            from pending where batch = {{ batch.batch }}
        {% endcall %}
    {% endfor %}
    {% if in_parquet %}
        {{ create_grid_view(relation, ledger, per_ride_batch(inputs, sql) ~ ' limit 0') }}
    {% endif %}

    {{ run_hooks(post_hooks) }}
    {% do adapter.commit() %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}
