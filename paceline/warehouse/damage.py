"""A corrupt warehouse. It is rebuilt, but never deleted: it may hold analysts' own tables."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from paceline.errors import PacelineError
from paceline.workspace import Workspace

# DuckDB's words, which dbt passes on. Damage to a table shows only when that table is read.
_DAMAGE = re.compile(
    r"Corrupt database file|warehouse\.duckdb\W+ exists, but it is not a valid DuckDB|"
    r"Could not read (enough|all) bytes from file \W[^\n]*warehouse\.duckdb"
)


class DamagedError(PacelineError):
    """The warehouse has been set aside, so the next run starts without one."""


def shows_damage(error: BaseException | None) -> bool:
    return error is not None and (bool(_DAMAGE.search(str(error))) or shows_damage(error.__cause__))


def set_aside(workspace: Workspace) -> str:
    """Returns what to tell the analyst. The caller holds the writer's lock."""
    name = f"warehouse.damaged-{datetime.now(UTC):%Y%m%dT%H%M%S%f}.duckdb"
    for suffix in (".wal", ""):
        if (file := workspace.root / f"{workspace.warehouse.name}{suffix}").exists():
            file.rename(workspace.root / f"{name}{suffix}")
    return (
        f"{workspace.warehouse} is damaged, and a refresh builds it anew. It is kept as {name}: "
        "delete that, unless you had made tables of your own in it."
    )


@contextmanager
def set_aside_if_damaged(workspace: Workspace) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if shows_damage(error) and workspace.warehouse.exists():
            raise DamagedError(set_aside(workspace)) from error
        raise
