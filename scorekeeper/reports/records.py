"""Each player's highs and lows in a game, and their record across many."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.game.outcomes import Kind, Outcome
from scorekeeper.game.players import name_key
from scorekeeper.game.replay import Played
from scorekeeper.game.tally import Tally


class Listing(NamedTuple):
    """Enough of a game to list it without replaying it."""

    id: str
    date: str
    totals: dict[str, int]
    winners: list[str] | None
    tallies: dict[str, Tally]

    @property
    def finished(self) -> bool:
        return self.winners is not None

    @property
    def top_scorers(self) -> list[str]:
        """Nobody, until somebody has points."""
        top = max(self.totals.values())
        return [name for name, total in self.totals.items() if total == top] if any(self.totals.values()) else []


class Record(NamedTuple):
    name: str
    games: int = 0
    """Finished or not."""
    wins: int = 0
    tally: Tally = Tally()


def records(games: Iterable[Listing]) -> list[Record]:
    """The most regular first, each under the spelling of the first game given."""
    found: dict[str, Record] = {}
    for game in games:
        for name in game.totals:
            old = found.get(name_key(name), Record(name))
            won = name in (game.winners or ())
            tally = old.tally.plus(game.tallies.get(name, Tally()))
            found[name_key(name)] = Record(old.name, old.games + 1, old.wins + won, tally)
    return sorted(found.values(), key=lambda record: -record.games)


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
