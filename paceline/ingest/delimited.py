"""CSV as spreadsheets save it: any of their encodings and separators, under any title."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

import charset_normalizer

# Excel's. Central European cp1250 cannot be told from cp1252 in a short table: with both here,
# Liège becomes Ličge about half the time.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252", "mac_roman"]
DELIMITERS = ",;\t|"
HEADER_WITHIN_LINES = 50
HEADER_WITHIN_CHARACTERS = 32_768


@dataclass(frozen=True)
class Header:
    names: list[str]
    delimiter: str
    end: int
    """Where in the text the rows begin."""


def to_text(data: bytes) -> str | None:
    """None for bytes that are not text."""
    matches = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=1)
    # Best first, but bytes are never valid UTF-8 by accident, however odd their characters.
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    return None if match is None else str(match)


def find_header(text: str, known_columns: Callable[[list[str]], int]) -> Header | None:
    """The first line, split the way, that names the most known columns."""
    best, most, end = None, 0, 0
    lines = io.StringIO(text[:HEADER_WITHIN_CHARACTERS], newline="")
    for line in islice(lines, HEADER_WITHIN_LINES):
        end += len(line)
        if most > 1 and line[:1].isdigit():
            break
        for delimiter in [mark for mark in DELIMITERS if mark in line] or ",":
            names = next(rows(line, delimiter), [])
            if (known := known_columns(names)) > most:
                best, most = Header(names, delimiter, end), known
    return best


def even_delimiter(text: str) -> str:
    """The one that splits most rows into the same number of cells. A comma may be a decimal one."""

    def evenness(delimiter: str) -> int:
        widths = [len(row) for row in rows(text[:HEADER_WITHIN_CHARACTERS], delimiter)]
        return max(Counter(width for width in widths if width > 1).values(), default=0)

    return max(";\t,|", key=lambda delimiter: evenness(delimiter) or 0.5 * (delimiter == ","))


def rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
