"""What a player's page shows beyond their record: streaks, bests, rivals and chances given away."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from scorekeeper.odds.results import GivenAway
from scorekeeper.scorebook.people import People
from scorekeeper.scorebook.records import Record, Seat


class Streak(NamedTuple):
    won: bool
    games: int


class Rival(NamedTuple):
    """Finished games with both at the table. A shared win is won, and a third player's win is neither."""

    name: str
    games: int
    won: int
    lost_to_them: int


class Reviewed(NamedTuple):
    turns: int
    games: int
    per_turn: float
    games_to_come: int


class Career(NamedTuple):
    streak: Streak | None
    """The one that is still running."""
    longest_winning_streak: int
    best_turn: Seat | None
    best_game: Seat | None
    rivals: list[Rival]
    """The most often met first."""
    reviewed: Reviewed


def career(record: Record, people: People, reviews: Mapping[str, Mapping[str, GivenAway]]) -> Career:
    """`reviews` are by game and then by spelling. A best that has been equalled stays with the earlier game."""
    finished = record.finished
    streaks = [Streak(won, len(list(run))) for won, run in groupby(seat.won for seat in record.contested)]
    banked = [seat for seat in record.seats if seat.tally.best]
    return Career(
        streak=streaks[0] if streaks else None,
        longest_winning_streak=max((streak.games for streak in streaks if streak.won), default=0),
        best_turn=max(reversed(banked), key=lambda seat: seat.tally.best, default=None),
        best_game=max(reversed(finished), key=lambda seat: seat.total, default=None),
        rivals=_rivals(finished, people),
        # A game whose totals were handed in has no turns, and no review will come.
        reviewed=_reviewed([seat for seat in finished if seat.tally.turns], reviews),
    )


def _rivals(finished: list[Seat], people: People) -> list[Rival]:
    games, won, lost = Counter[str](), Counter[str](), Counter[str]()
    for seat in finished:
        is_win, winners = seat.won, seat.game.winners or ()
        for person, spelling in people.seated(seat.game).items():
            if spelling != seat.spelling:
                games[person] += 1
                won[person] += is_win
                lost[person] += spelling in winners and not is_win
    return [Rival(name, count, won[name], lost[name]) for name, count in games.most_common()]


def _reviewed(finished: list[Seat], reviews: Mapping[str, Mapping[str, GivenAway]]) -> Reviewed:
    done = [reviews[seat.game.id].get(seat.spelling) for seat in finished if seat.game.id in reviews]
    judged = [each for each in done if each]
    turns = sum(each.turns for each in judged)
    per_turn = sum(each.chance for each in judged) / turns if turns else 0
    return Reviewed(turns, len(judged), per_turn, len(finished) - len(done))
