"""The warehouse as one rider may see it. Source queries run against this and nothing else."""

import re
from collections.abc import Callable, Mapping

import duckdb

from paceline.warehouse import quoted

# The views in `reporting` stay as they are, and so are worked out from the rider's rows alone.
RELATIONS = """
select table_schema, table_name, map(
    list(column_name order by ordinal_position), list(data_type order by ordinal_position)
)
from information_schema.tables
inner join information_schema.columns using (table_catalog, table_schema, table_name)
where table_schema in ('marts', 'scores', 'meta')
    or (table_schema = 'reporting' and table_type != 'VIEW')
group by all order by bool_or(column_name = 'rider') desc
"""
SCHEMAS = (
    "select schema_name from duckdb_schemas() where database_name = 'warehouse' and not internal"
)

# The first of these columns that a table has says whose a row is. With none, it has no rows.
OWNERS = {
    "rider": "rider = getvariable('rider')",
    "race_day_id": "race_day_id in (select race_day_id from own.marts.race_days)",
    "ride_id": "ride_id in (select ride_id from own.marts.rides)",
    "lap_id": "lap_id in (select lap_id from own.marts.laps)",
}
OWN_ROUTES = (
    "route in (select route from warehouse.marts.laps where rider = getvariable('rider') "
    "union select route from warehouse.marts.race_days where rider = getvariable('rider'))"
)
ABOUT_NO_RIDER = {
    "meta.refreshes": "true",
    "marts.as_of": "true",
    "marts.stages": "race_id in (select race_id from own.marts.race_days)",
    "marts.routes": OWN_ROUTES,
    "marts.route_climbs": OWN_ROUTES,
    "marts.route_profiles": OWN_ROUTES,
    "marts.lap_route_points": OWN_ROUTES,
}
# A rider's own row, but a statement about the others.
WITHHELD_COLUMNS = {"route_rank"}
# The rider's own key and name, and text that nobody types. Any other text may name a teammate.
FIXED_WORDS = {
    *("rider", "name", "status", "kind", "code", "unit", "prior_work_unit", "measure"),
    *("period", "period_kind", "model", "slice", "horizon", "configuration"),
    *("description", "advice", "style", "verdict"),
}


def restrict_to(connection: duckdb.DuckDBPyConnection, rider: str) -> None:
    """From here on, `marts.rides` and the rest hold the rider's own rows. It changes the file."""
    names = dict(connection.execute("select rider, name from marts.riders").fetchall())
    relations = connection.execute(RELATIONS).fetchall()
    connection.create_function("without_teammates", teammate_remover(names, rider))
    connection.execute("set variable rider = ?", [rider])
    connection.execute("attach ':memory:' as own")
    for schema, name, columns in relations:
        owners = (OWNERS[column] for column in OWNERS if column in columns)
        is_own = ABOUT_NO_RIDER.get(f"{schema}.{name}") or next(owners, "false")
        values = ", ".join(_own_value(column, kind) for column, kind in columns.items())
        connection.execute(
            f"create schema if not exists own.{schema}; create table own.{quoted(schema, name)} "
            f"as select {values} from (from {quoted(schema, name)} where {is_own})"
        )
    for (schema,) in connection.execute(f"{SCHEMAS} and schema_name != 'reporting'").fetchall():
        connection.execute(f"drop schema {quoted(schema)} cascade")
    for schema, name, _ in relations:
        table = quoted(schema, name)
        connection.execute(
            f"create schema if not exists {schema}; "
            f"create or replace table {table} as from own.{table}"
        )


def teammate_remover(names: Mapping[str, str | None], rider: str) -> Callable[[str], str]:
    """Puts "teammate 2" for another rider's key, name, first name or last name.

    The number keeps two plans or routes apart that differ only in whom they name.
    """
    stand_ins: dict[str, str | None] = {}
    others = sorted(names.keys() - {rider})
    for number, key in [*enumerate(others, 1), (None, rider)]:
        words = (names[key] or key).split()
        for term in (key, " ".join(words), *words[:1], *words[-1:]):
            # "A" or "12" names nobody, and is in half of all texts.
            if len(term) >= (4 if term.isdigit() else 2):
                stand_ins[term.lower()] = f"teammate {number}" if number else None
    terms = sorted(stand_ins, key=len, reverse=True)
    choices = "|".join(f"({re.escape(term)})" for term in terms)
    whole_terms = re.compile(rf"(?<![^\W_])(?:{choices})(?![^\W_])", re.IGNORECASE)

    def stand_in(found: re.Match[str]) -> str:
        return (found.lastindex and stand_ins[terms[found.lastindex - 1]]) or found[0]

    def remove(text: str) -> str:
        return whole_terms.sub(stand_in, text)

    return remove


def _own_value(name: str, kind: str) -> str:
    column = quoted(name)
    if name in WITHHELD_COLUMNS:
        return f"null::{kind} as {column}"
    if kind == "VARCHAR" and name not in FIXED_WORDS:
        return f"without_teammates({column}) as {column}"
    return column
