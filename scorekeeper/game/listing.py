"""A game in brief, as lists and records need it."""

from collections.abc import Mapping
from typing import NamedTuple

from scorekeeper.game.tally import Tally


class Listing(NamedTuple):
    """Enough of a game to list it without replaying it."""

    id: str
    date: str
    totals: dict[str, int]
    winners: list[str] | None
    tallies: dict[str, Tally]
    known_as: Mapping[str, str] = {}
    """What its players were called by the end of its night. Only their records need it."""

    @property
    def finished(self) -> bool:
        return self.winners is not None

    @property
    def void(self) -> bool:
        """Whether it ended with nobody having scored. It then counts in no tally or record."""
        return self.winners == [] and not any(self.totals.values())

    @property
    def contested(self) -> bool:
        """Whether it was played out against somebody. A game played alone is neither a win nor a loss."""
        return self.finished and len(self.totals) > 1

    def is_a_win_for(self, name: str) -> bool:
        return self.contested and name in (self.winners or ())

    @property
    def played(self) -> bool:
        """Whether it has a turn, a point or a winner that counts."""
        return not self.void and (self.finished or self.scored)

    @property
    def scored(self) -> bool:
        """Whether it has a turn or a point to show."""
        return any(self.totals.values()) or any(tally.turns for tally in self.tallies.values())

    @property
    def top_scorers(self) -> list[str]:
        """Nobody, until somebody has points."""
        top = max(self.totals.values())
        return [name for name, total in self.totals.items() if total == top] if any(self.totals.values()) else []
