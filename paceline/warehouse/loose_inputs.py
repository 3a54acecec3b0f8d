"""What a team's models read that dbt knows nothing of, as far as their text tells."""

import re
from datetime import UTC, datetime
from glob import glob

import duckdb

from paceline.fingerprint import digest
from paceline.warehouse import quoted
from paceline.warehouse.analyst_tables import hand_made
from paceline.warehouse.project import Project
from paceline.warehouse.stamps import rows_digest

# In quotes or after a key of YAML, and perhaps after a Jinja expression for the folder.
DATA_FILE = re.compile(
    r"""(?i)(?:['"]|:\s+|\}\}/?)([^'"\n{}:]+\.(?:[ct]sv|txt|(?:nd)?jsonl?|parquet|xlsx)(?:\.gz)?)"""
)
MACROS = (
    "select function_name, macro_definition from duckdb_functions() where not internal order by all"
)
CLOCK = re.compile(r"(?i)\b(current_(date|timestamp)|(now|today)\s*\(|run_started_at)")


def loose_inputs(project: Project, connection: duckdb.DuckDBPyConnection) -> object:
    """Files named by their path, tables and macros made by hand, and today's date."""
    text = b"\n".join(project.team.values()).decode(errors="replace")
    tables = []
    for schema, name, view_sql in reversed(hand_made(connection, "warehouse")):
        if name.lower() in text.lower():
            text += view_sql or ""
            tables.append(view_sql or rows_digest(connection, f"from {quoted(schema, name)}"))
    if project.team:
        tables.append(connection.execute(MACROS).fetchall())
    root = project.workspace.root
    files = {
        name: digest((root / name).read_bytes())
        for pattern in DATA_FILE.findall(text)
        for name in sorted(glob(pattern, root_dir=root, recursive=True))  # noqa: PTH207
        if (root / name).is_file()
    }
    return files, tables, CLOCK.search(text) and datetime.now(UTC).date()
