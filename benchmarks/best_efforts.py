"""The best-efforts model against `avg() over (rows …)`: `python -m benchmarks.best_efforts DIR`.

Both read the same rides of a transformed workspace, on one core, and give both ranks.
"""

import sys
import time
from pathlib import Path

import duckdb

from paceline.warehouse import connect
from paceline.warehouse.dbt import call_dbt
from paceline.warehouse.draft import drafting
from paceline.warehouse.lock import only_one
from paceline.warehouse.project import Project
from paceline.workspace import Workspace

GRID = '"warehouse"."intermediate"."int_ride_seconds"'
RIDES = 200


def windowed(duration_s: int, clearance_s: int) -> str:
    return f"""
        with windows as materialized (
            select ride_id, second, avg(power_w) over later as mean_w
            from batch where power_w is not null
            window later as (
                partition by ride_id order by second
                rows between current row and {duration_s - 1} following
            )
            qualify second + {duration_s - 1} <= max(second) over (partition by ride_id)
        ),
        best as (
            select ride_id, max(mean_w) as power_w, arg_max(second, (mean_w, -second)) as start_s
            from windows group by ride_id
        )
        select power_w from best
        union all
        select max(mean_w) from windows inner join best using (ride_id)
        where abs(second - start_s) >= {duration_s + clearance_s} group by ride_id
    """


def timed(connection: duckdb.DuckDBPyConnection, queries: list[str]) -> tuple[float, list[float]]:
    started = time.process_time()
    powers = [power for sql in queries for power in connection.sql(sql).fetchnumpy()["power_w"]]
    return time.process_time() - started, sorted(powers)


def compare(folder: Path) -> None:
    workspace = Workspace.at(folder)
    thresholds = workspace.settings.thresholds
    with only_one(workspace), drafting(workspace) as draft:
        compiling = ["compile", "--log-level", "none", "--select", "int_efforts"]
        call_dbt(Project.of(workspace), draft.closed(), compiling)
        [compiled] = (workspace.dbt / "target/compiled").glob("**/rides/int_efforts.sql")
        with connect(workspace, draft.database) as connection:
            connection.execute(
                f"set threads = 1; create table batch as from {GRID} where ride_id in "
                f"(select ride_id from marts.rides where has_power order by 1 limit {RIDES})"
            )
            model_s, found = timed(connection, [compiled.read_text().replace(GRID, "batch")])
            clearance_s = thresholds["effort_clearance_s"]
            plain = [windowed(d, clearance_s) for d in thresholds["effort_durations_s"]]
            plain_s, expected = timed(connection, plain)
    if max(abs(a - b) for a, b in zip(found, expected, strict=True)) > 0.01:
        sys.exit("The two ways disagree.")
    print(f"Best efforts: {RIDES} rides, {len(found):,} efforts, one core")
    print(
        f"  avg() over (rows …)  {plain_s:6.2f} CPU s\n  the model            {model_s:6.2f} CPU s"
    )
    print(f"  {plain_s / model_s:.1f} times as fast")


if __name__ == "__main__":
    compare(Path(sys.argv[1]))
