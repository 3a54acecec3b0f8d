"""Connections to a warehouse file."""

from pathlib import Path

import duckdb

from paceline.errors import PacelineError
from paceline.workspace import Workspace


def connect(
    workspace: Workspace, database: Path, *, read_only: bool = False
) -> duckdb.DuckDBPyConnection:
    """Views name their Parquet files relative to the workspace, hence the search path."""
    if read_only and not database.exists():
        raise PacelineError(f"{workspace.root} has no warehouse yet. Run `paceline refresh`.")
    connection = duckdb.connect(
        database, read_only=read_only, config={"autoinstall_known_extensions": False}
    )
    connection.execute("set file_search_path = ?", [str(workspace.root)])
    connection.execute("set timezone = 'UTC'")
    return connection
