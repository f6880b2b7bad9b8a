"""A player's record, over one game or many."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scorekeeper.game.replay import Played
from scorekeeper.game.table import Kind, Outcome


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


class Highlights(NamedTuple):
    best_turn: Played | None
    biggest_loss: Played | None
    """The largest running total lost to a farkle or an overshoot."""
    hot_dice: int


def highlights(lines: Iterable[Played]) -> dict[str, Highlights]:
    turns: dict[str, list[tuple[Outcome, Played]]] = {}
    for played in lines:
        if played.outcome:
            turns.setdefault(played.outcome.player, []).append((played.outcome, played))

    def largest(name: str, *kinds: Kind) -> Played | None:
        found = [turn for turn in turns[name] if turn[0].kind in kinds and turn[0].points]
        return max(found, key=lambda turn: turn[0].points)[1] if found else None

    return {
        name: Highlights(
            largest(name, "bank"), largest(name, "farkle", "overshoot"), sum(each.hot_dice for each, _ in own)
        )
        for name, own in turns.items()
    }
