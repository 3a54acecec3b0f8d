"""The warehouse as one rider may see it. Source queries run against this and nothing else."""

import re
from collections.abc import Callable, Mapping

import duckdb

SCHEMAS = ("marts", "scores", "meta")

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
    "marts.routes": OWN_ROUTES,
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
    """From here on, `marts.rides` and the rest are views of the rider's own rows."""
    names = dict(connection.execute("select rider, name from marts.riders").fetchall())
    tables = connection.execute(
        "select schema_name || '.' || table_name, map(list(column_name), list(data_type)) "
        "from duckdb_columns() where database_name = 'warehouse' and schema_name in ? group by all",
        [list(SCHEMAS)],
    ).fetchall()
    connection.create_function("without_teammates", teammate_remover(names, rider))
    connection.execute("set variable rider = ?", [rider])
    connection.execute("attach ':memory:' as own; use own")
    for schema in SCHEMAS:
        connection.execute(f"create schema {schema}")
    for table, columns in sorted(tables, key=lambda found: "rider" not in found[1]):
        owners = (OWNERS[column] for column in OWNERS if column in columns)
        is_own = ABOUT_NO_RIDER.get(table) or next(owners, "false")
        values = ", ".join(_own_value(name, kind) for name, kind in columns.items())
        name = ".".join(_quoted(part) for part in table.split(".", 1))
        connection.execute(
            f"create view {name} as select {values} from (from warehouse.{name} where {is_own})"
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
    column = _quoted(name)
    if name in WITHHELD_COLUMNS:
        return f"null::{kind} as {column}"
    if kind == "VARCHAR" and name not in FIXED_WORDS:
        return f"without_teammates({column}) as {column}"
    return column


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
