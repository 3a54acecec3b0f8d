"""Where the projects that ship beside the package lie. Nothing writes into them."""

from pathlib import Path

INSTALL_ROOT = Path(__file__).resolve().parent.parent
DBT_PROJECT = INSTALL_ROOT / "dbt_project"
REPORTS = INSTALL_ROOT / "reports"
