"""Each player's record across a scorebook."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.game.names import name_key
from scorekeeper.game.tally import Tally
from scorekeeper.store.scorebooks import Listed


class Record(NamedTuple):
    name: str
    games: int = 0
    """Finished or not."""
    wins: int = 0
    tally: Tally = Tally()


def records(games: Iterable[Listed]) -> list[Record]:
    """The most regular first, each under the spelling of the first game given."""
    found: dict[str, Record] = {}
    for _, summary in games:
        for name in summary.totals:
            old = found.get(name_key(name), Record(name))
            won = name in (summary.winners or ())
            tally = old.tally.plus(summary.tallies.get(name, Tally()))
            found[name_key(name)] = Record(old.name, old.games + 1, old.wins + won, tally)
    return sorted(found.values(), key=lambda record: -record.games)
