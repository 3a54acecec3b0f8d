"""What a step is given to do its work."""

from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

import duckdb

from paceline.warehouse import connect
from paceline.workspace import Workspace


@dataclass(frozen=True)
class Job:
    workspace: Workspace
    database: Path
    """The draft of the warehouse, published once every step has succeeded."""
    executor: Executor
    """Local processes or a Dask cluster. Submit importable functions and picklable values."""
    full: bool = False
    """Redo everything, whatever was kept from earlier runs."""

    def connect(self) -> duckdb.DuckDBPyConnection:
        return connect(self.workspace, self.database)
