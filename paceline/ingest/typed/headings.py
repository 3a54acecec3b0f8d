"""Which heading of a typed table stands for which column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from paceline.ingest.typed import cells
from paceline.ingest.words import closest, fold

UNITS = {
    "kg": ["kg", "kilos"],
    "km": ["km"],
    "m": ["m", "metres", "meters"],
    "w": ["w", "watt", "watts"],
}
_OTHER_UNIT = re.compile("(in)?(lbs?|pounds|mi|miles|ft|feet|k?m|wkg)$")
NEAR_MISS, NEAR_MISS_IF_REQUIRED = 0.85, 0.6


@dataclass(frozen=True)
class Column:
    name: str
    parse: cells.Parser = cells.text
    required: bool = False
    aliases: Sequence[str] = ()
    """Other headings. Case, accents, spaces and punctuation never matter."""


class Headings:
    def __init__(self, columns: Sequence[Column]) -> None:
        self.columns = columns
        self.by_spelling = {name: column for column in columns for name in _spellings(column)}
        self.by_spelling |= {fold(column.name): column for column in columns}

    def count_known(self, row: list[str]) -> int:
        return len({column.name for cell in row if (column := self._column(cell))})

    def positions(self, header: list[str]) -> dict[str, int]:
        """Raises ValueError. Other columns are the staff's own, unless one looks like a slip."""
        positions = {}
        for column in self.columns:
            found = [at for at, name in enumerate(header) if self._column(name) is column]
            found = [at for at in found if fold(header[at]) == fold(column.name)] or found
            if len(found) > 1:
                both = " and ".join(f"`{header[at]}`" for at in found)
                raise ValueError(f"{both} both give {column.name}. Rename or remove one.")
            if found:
                positions[column.name] = found[0]
            else:
                self._check_absent(column, [name for name in header if not self._column(name)])
        return positions

    def _column(self, heading: str) -> Column | None:
        return self.by_spelling.get(fold(heading))

    def _check_absent(self, column: Column, unknown: list[str]) -> None:
        for heading in unknown:
            if self._column(_OTHER_UNIT.sub("", fold(heading))) is column:
                raise ValueError(f"`{heading}` is in another unit. Convert it to `{column.name}`.")
        cutoff = NEAR_MISS_IF_REQUIRED if column.required else NEAR_MISS
        if close := closest(column.name, unknown, cutoff):
            raise ValueError(
                f"there is no column `{close}`. Did you mean `{column.name}`? "
                "If not, give it a less similar name."
            )
        if column.required:
            needed = ", ".join(column.name for column in self.columns if column.required)
            raise ValueError(f"the header has no column `{column.name}`. It needs {needed}.")


def _spellings(column: Column) -> list[str]:
    """`weight_kg` is also `Weight`, `Weight in kg` and, by an alias, `Gewicht (kg)`."""
    stem, _, unit = column.name.rpartition("_")
    names = [fold(name) for name in (*column.aliases, stem if unit in UNITS else column.name)]
    endings = [f"{word}{spelt}" for spelt in UNITS.get(unit, []) for word in ("", "in")]
    return [name + ending for name in names for ending in ("", *endings)]
