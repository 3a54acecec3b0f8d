{#
    The grid lies in Parquet, so that the warehouse stays small enough to copy. A file is named
    for what it holds and is never edited: the published warehouse can read it during a refresh.
#}
{% macro fill_grid(relation, sql, inputs, batches) %}
    {% for batch in batches %}
        {% call in_batch(inputs, batch, loop) %}
            {{ write_grid_file(rows_of_batch(sql, inputs), batch.part) }};
        {% endcall %}
    {% endfor %}
    {% set files = run_query('select distinct file from ' ~ ledger() ~ ' order by 1').columns[0].values() %}
    {% call statement('main') %}
        {% if not files %} {{ write_grid_file('from (' ~ sql ~ '\n) limit 0', 'empty.parquet') }}; {% endif %}
        create or replace view {{ relation }} as
        from read_parquet(coalesce(getvariable('grid_files'), [
            {% for file in files or ['empty.parquet'] %} '.paceline/grid/{{ file }}', {% endfor %}
        ]), hive_partitioning = false)
        where getvariable('batch_rides') is null or list_contains(getvariable('batch_rides'), ride_id)
    {% endcall %}
{% endmacro %}

{% macro write_grid_file(rows, name) %}
    {% set path = env_var('PACELINE_WORKSPACE', '../demo') ~ '/.paceline/grid/' ~ name %}
    copy ({{ rows }}
    ) to '{{ path | replace("'", "''") }}'
    (format parquet, use_tmp_file true, compression snappy, parquet_version v2)
{% endmacro %}

{#
    A file is rewritten whole when it is missing or holds an outdated ride, so no removed ride
    stays on disk. The small files of daily refreshes are merged once there are many.
#}
{% macro forget_spoilt_files() %}
    delete from {{ ledger() }} where file in (
        with files as (
            select
                built.file,
                bool_or(wanted.version is null) as is_outdated,
                sum(wanted.records) < {{ var('batch_records') }} / 10 as is_small
            from {{ ledger() }} as built
            left join wanted using (ride_key, version)
            group by all
        )
        select file from files
        qualify
            is_outdated
            or file not in (select parse_filename(file) from glob('.paceline/grid/*.parquet'))
            or (is_small and count_if(is_small) over () > 30)
    );
{% endmacro %}
