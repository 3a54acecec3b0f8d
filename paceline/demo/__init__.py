"""A seeded, simulated squad, written as the files that a real team would have."""

from paceline.demo.season import SquadSpec
from paceline.demo.squad import Truth, write_squad

__all__ = ["SquadSpec", "Truth", "write_squad"]
