"""The review's points given away, by player, without the work of its chances of winning."""

from collections.abc import Iterable

from scorekeeper.errors import Unavailable
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import Kept, Rolled
from scorekeeper.reports.career import GivenAway


def turns_with_dice(lines: Iterable[Played]) -> list[Played]:
    """Only these show what was chosen. Counting a bare farkle would flatter a player whose banks were typed."""
    turns = (played for played in lines if played.outcome and played.outcome.kind != "pass")
    return [played for played in turns if any(isinstance(step, Rolled | Kept) for step in played.line.steps)]


def given_away(turns: list[Played]) -> dict[str, GivenAway]:
    """A job for the solver's process. Under rules that have no best play, nothing can be judged."""
    from scorekeeper.odds.review import Ledger

    found: dict[str, GivenAway] = {}
    try:
        for ledger in map(Ledger, turns):
            count, points = found.get(ledger.name, GivenAway())
            found[ledger.name] = GivenAway(count + 1, points + ledger.account().given_away)
    except Unavailable:
        return {}
    return found
