"""What ships with the package. Nothing writes into it."""

from functools import cache
from pathlib import Path

from paceline.fingerprint import digest
from paceline.folders import read_folder

INSTALL_ROOT = Path(__file__).resolve().parent.parent
DBT_PROJECT = INSTALL_ROOT / "dbt_project"
REPORTS = INSTALL_ROOT / "reports"


@cache
def code_version(*packages: str) -> str:
    return digest(read_folder(INSTALL_ROOT, *(f"{package}/**/*.py" for package in packages)))
