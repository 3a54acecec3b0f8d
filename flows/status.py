"""`paceline status`: how fresh the warehouse is, and what needs a look."""

from datetime import UTC, datetime, timedelta

from flows.run_record import RunRecord
from paceline.errors import PacelineError
from paceline.warehouse import reading
from paceline.workspace import Workspace


def check_refreshed(workspace: Workspace, within_h: float) -> str:
    record = RunRecord.latest(workspace, "refresh")
    if record is None or datetime.now(UTC) - record.started_at > timedelta(hours=within_h):
        raise PacelineError(f"No refresh has run in the last {within_h:g} hours.")
    if record.error:
        raise PacelineError(record.describe())
    return record.describe()


def describe_status(workspace: Workspace) -> str:
    record = RunRecord.latest(workspace)
    lines = [f"Last run: {record.describe()}" if record else "Nothing has run yet."]
    if not workspace.warehouse.exists():
        return "\n".join([*lines, "There is no warehouse yet. Run `paceline refresh`."])

    with reading(workspace) as connection:
        [(refreshed, as_of, rides)] = connection.execute(
            "select (select max(finished_at) from meta.refreshes), as_of_date, "
            "(select count(*) from marts.rides) from marts.as_of"
        ).fetchall()
        files = connection.execute(
            "select status, count(*) from marts.import_files group by all order by 2 desc"
        ).fetchall()
        repairs = connection.execute(
            "select code, count(*) from marts.ride_repairs group by all order by 2 desc"
        ).fetchall()
        issues = connection.execute(
            "select coalesce(source_file, concat(rider, ', ', issue_date)), problem, advice "
            "from marts.data_issues order by issue_date desc nulls first, 1"
        ).fetchall()

    changed = f", last changed {refreshed:%Y-%m-%d %H:%M} UTC" if refreshed else ""
    lines += [
        f"Warehouse: {rides:,} rides, as of {as_of}{changed}",
        "Files: " + (", ".join(f"{count:,} {status}" for status, count in files) or "none"),
        "Rides repaired: " + (", ".join(f"{n:,} {code}" for code, n in repairs) or "none"),
        f"Needs a look: {len(issues) or 'nothing'}",
        *(f"  {subject}: {problem} {advice}" for subject, problem, advice in issues),
    ]
    return "\n".join(lines)
