"""Each player's highs and lows in one game."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.game.outcomes import Kind, Outcome
from scorekeeper.game.replay import Played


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
