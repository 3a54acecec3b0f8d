"""The members of a zip archive."""

import re
import zipfile
import zlib
from collections import Counter

from paceline.ingest.scan import printable

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
# What zipfile raises for a damaged archive.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ValueError,
    OverflowError,
    OSError,
)
_ENCRYPTED = 1
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unpacks the others without a bound


def members(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """Each under a name of its own: zip allows repeats, and names that climb out of a folder."""
    seen: Counter[str] = Counter()
    named = []
    for member in archive.infolist():
        if member.filename.endswith(("/", "\\")):
            continue
        parts = re.split(r"[/\\]", printable(member.filename))
        name = "/".join(part for part in parts if part not in ("", ".", "..")) or "unnamed"
        seen[name] += 1
        folder, slash, own = name.rpartition("/")
        named.append((name if seen[name] == 1 else f"{folder}{slash}({seen[name]}) {own}", member))
    return named


def member_names(path: str) -> list[str]:
    """None at all unless the file is a whole zip archive."""
    try:
        with zipfile.ZipFile(path) as archive:
            return [name for name, _ in members(archive)]
    except DAMAGE:
        return []


def why_locked(member: zipfile.ZipInfo) -> str | None:
    if member.flag_bits & _ENCRYPTED:
        return "It has a password. Unpack the archive yourself."
    if member.compress_type not in _METHODS:
        return "It is packed with an unusual compression. Unpack the archive yourself."
    return None
