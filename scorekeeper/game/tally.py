"""A player's record, over one game or many."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scorekeeper.game.replay import Played


class Tally(NamedTuple):
    """Passes and turns that do not count are left out. A farkle is a turn of 0, whatever its penalty."""

    turns: int = 0
    banked: int = 0
    best: int = 0
    farkles: int = 0

    @property
    def mean(self) -> float:
        return self.banked / self.turns if self.turns else 0

    @property
    def farkle_rate(self) -> float:
        return self.farkles / self.turns if self.turns else 0

    def plus(self, other: "Tally") -> "Tally":
        best = max(self.best, other.best)
        return Tally(self.turns + other.turns, self.banked + other.banked, best, self.farkles + other.farkles)


def tallied(tallies: Mapping[str, Tally], lines: Iterable[Played]) -> dict[str, Tally]:
    tallies = dict(tallies)
    for played in lines:
        outcome = played.outcome
        if outcome and outcome.kind in ("bank", "farkle", "overshoot"):
            banked = outcome.points if outcome.kind == "bank" else 0
            turn = Tally(1, banked, banked, int(outcome.kind == "farkle"))
            tallies[outcome.player] = tallies.get(outcome.player, Tally()).plus(turn)
    return tallies
