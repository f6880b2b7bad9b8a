"""Each player's record across many games."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scorekeeper.game.listing import Listing
from scorekeeper.game.tally import Tally
from scorekeeper.scorebook.people import People

_NO_TURNS = Tally()


class Seat(NamedTuple):
    """One person's part in one game."""

    game: Listing
    spelling: str

    @property
    def won(self) -> bool:
        return self.game.is_a_win_for(self.spelling)

    @property
    def total(self) -> int:
        return self.game.totals[self.spelling]

    @property
    def tally(self) -> Tally:
        return self.game.tallies.get(self.spelling, _NO_TURNS)


@dataclass(frozen=True)
class Record:
    """Games and wins are of contested games, and points of all that are finished. The tally has every turn."""

    name: str
    seats: list[Seat]

    @cached_property
    def finished(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.game.finished]

    @cached_property
    def contested(self) -> list[Seat]:
        return [seat for seat in self.finished if seat.game.contested]

    @property
    def games(self) -> int:
        return len(self.contested)

    @cached_property
    def wins(self) -> int:
        return sum(seat.won for seat in self.contested)

    @property
    def share_of_wins(self) -> float | None:
        return self.wins / self.games if self.games else None

    @cached_property
    def points(self) -> int:
        return sum(seat.total for seat in self.finished)

    @cached_property
    def tally(self) -> Tally:
        turns, banked, best, farkles = zip(*(seat.tally for seat in self.seats), strict=True)
        return Tally(sum(turns), sum(banked), max(best), sum(farkles))


def records(games: Iterable[Listing], people: People | None = None) -> list[Record]:
    """The most regular first. Each one's seats are in the order of `games`."""
    people = people or People()
    seats: defaultdict[str, list[Seat]] = defaultdict(list)
    for game in (each for each in games if not each.void):
        for person, spelling in people.seated(game).items():
            seats[person].append(Seat(game, spelling))
    return sorted((Record(*each) for each in seats.items()), key=lambda record: -len(record.seats))
