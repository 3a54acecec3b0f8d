from concurrent.futures import ThreadPoolExecutor

import pyarrow.parquet as pq
import pytest

from paceline.ingest.step import ingest
from paceline.workspace import Workspace


class Team:
    """A workspace to drop files into, and to read ingest's tables from."""

    def __init__(self, root):
        self.root = root
        (root / "rides").mkdir(parents=True, exist_ok=True)

    def put(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def ingest(self, full=False, allow_removal=False):
        with ThreadPoolExecutor(1) as executor:
            return ingest(Workspace.at(self.root), executor, full, allow_removal)

    def table(self, name):
        return pq.read_table(self.root / f".paceline/tables/{name}.parquet").to_pylist()

    def files(self):
        return {row["source_file"]: row for row in self.table("files")}

    def statuses(self):
        return {name: row["status"] for name, row in self.files().items()}

    def samples(self, source_file):
        name = self.files()[source_file]["samples_file"]
        return pq.read_table(self.root / ".paceline/samples" / name).to_pydict()

    def parquet_bytes(self):
        paths = (self.root / ".paceline").glob("*/*")
        return {str(path.relative_to(self.root)): path.read_bytes() for path in paths}


@pytest.fixture
def team(tmp_path):
    return Team(tmp_path / "team")


@pytest.fixture
def team_at():
    return Team
