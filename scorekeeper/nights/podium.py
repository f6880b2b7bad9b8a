"""The first three places of a night, and how any tie for them was settled."""

from itertools import groupby
from typing import NamedTuple

from scorekeeper.language import messages
from scorekeeper.nights.leaderboard import Entrant, Leaderboard
from scorekeeper.words.formats import fill, tr

_PLACES = 3
# By what settled it.
_TIES = messages(
    "podium",
    {
        "wins": "Level on points with {names:and}, and ahead on wins.",
        "points": "Level on wins with {names:and}, and ahead on points.",
        "best": "Level with {names:and}, and ahead by a best game of {best}.",
    },
)


class Place(NamedTuple):
    rank: int
    entrants: list[Entrant]
    """More than one, if the night's rule cannot part them."""
    tie: str


def podium(leaderboard: Leaderboard) -> list[Place]:
    """Nobody stands on it with neither a point nor a win."""
    played = (each for each in leaderboard.standings if each.totals)
    ranks = [list(level) for _, level in groupby(played, key=lambda each: each.rank)]
    return [
        Place(level[0].rank, level, _tie(leaderboard, level, below))
        for level, below in zip(ranks, [*ranks[1:], []], strict=False)
        if level[0].rank <= _PLACES and (level[0].points or level[0].wins)
    ]


def _tie(leaderboard: Leaderboard, level: list[Entrant], below: list[Entrant]) -> str:
    said = [tr("A shared place.")] if len(level) > 1 else []
    first, *others = leaderboard.measures
    if below and getattr(level[0], first) == getattr(below[0], first):
        decider = next(each for each in others if getattr(level[0], each) != getattr(below[0], each))
        said.append(fill(_TIES[decider], names=[each.name for each in below], best=level[0].best))
    return " ".join(said)
