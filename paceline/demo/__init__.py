"""Seeded, simulated riders, written as the files that a real team would have.

One set of bodies, rides and files lives through either of two seasons: `SquadSpec` is a light
experiment with planted truths, for tests, and `TeamSpec` is a professional team, as in the demo.
"""

from paceline.demo.squad.season import SquadSpec
from paceline.demo.team.demo import demo_team
from paceline.demo.team.season import TeamSpec
from paceline.demo.writing import Truth, write_squad

__all__ = ["SquadSpec", "TeamSpec", "Truth", "demo_team", "write_squad"]
