"""Paceline's own data tests, from the SQL that dbt left in meta.tests."""

import duckdb

from paceline.errors import PacelineError

SHOWN_ROWS = 3


def run_data_tests(connection: duckdb.DuckDBPyConnection, *, of_scores: bool) -> None:
    """Those that read `scores` or `reporting`, or else all the others."""
    listed = "select name, query from meta.tests where is_of_scores = ? order by name"
    failures = []
    for name, query in connection.execute(listed, [of_scores]).fetchall():
        try:
            rows = connection.execute(f"select t::varchar from ({query}\n) as t").fetchall()
        except (duckdb.ProgrammingError, duckdb.DataError) as error:
            failures.append(f"{name} cannot run: {error}")
            continue
        if rows:
            shown = "".join(f"\n  {row}" for (row,) in sorted(rows)[:SHOWN_ROWS])
            failures.append(f"{name} fails on {len(rows):,} rows:{shown}")
    if failures:
        raise PacelineError(
            "The warehouse did not pass its data tests:\n\n" + "\n".join(failures) + "\n\n"
            "The last good warehouse is untouched. Mend what is named above and run again."
        )
