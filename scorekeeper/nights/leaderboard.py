"""A night of many tables: what the host planned, each table's games, and the one leaderboard that they add up to."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.game.listing import Listing
from scorekeeper.game.players import name_key
from scorekeeper.rules.options import Ruleset

MAX_GUESTS = 120
MAX_GAMES = 30
MAX_MINUTES = 240


class NightPlan(NamedTuple):
    rules: Ruleset
    date: str
    people: tuple[str, ...]
    """A person is known all night by the name that the host first typed, whatever a table calls them later."""
    per_table: int
    by_wins: bool = False
    away: tuple[str, ...] = ()
    minutes: int = 0
    """How long a game lasts once the host has started the clock, or 0 if games are not timed."""


class TableGame(NamedTuple):
    """One table's part in one of the night's games."""

    number: int
    place: int
    listing: Listing
    people: Mapping[str, str]
    """The person behind each name that was drawn, or that a drawn name was changed to."""
    revision: int = 0
    handed_in: bool = False
    """Whether `listing` has totals that the host typed, in place of the game's own."""
    bell_at: int = 0
    """When the bell rings, in seconds since 1970, or 0 if it is not to."""
    newcomers: Mapping[str, tuple[str, ...]] = {}
    """For each name that was not drawn, all that its player has been called at this table."""
    overtaken: bool = False
    """Whether its phone has sent other totals since the host typed these."""

    @property
    def id(self) -> str:
        return self.listing.id

    @property
    def begun(self) -> bool:
        return self.listing.finished or self.listing.scored

    @property
    def placings(self) -> list[tuple[int, str]]:
        """Each name with its rank: the winners, and then by total. Those who are level share one."""
        winners = self.listing.winners or ()
        order = {name: (name not in winners, -total) for name, total in self.listing.totals.items()}
        ranked = sorted(order.values())
        return [(ranked.index(order[name]) + 1, name) for name in sorted(order, key=order.__getitem__)]

    def renamed(self, person: str) -> bool:
        return list(self.people.values()).count(person) > 1


@dataclass
class Entrant:
    """Points count as they are banked, and a win once its game is over."""

    person: str
    name: str
    here: bool
    totals: dict[int, int] = field(default_factory=dict)
    """By the game's number. A game that is only drawn has none."""
    wins: int = 0
    rank: int = 0

    @property
    def points(self) -> int:
        return sum(self.totals.values())

    @property
    def best(self) -> int:
        return max(self.totals.values(), default=0)


class Leaderboard:
    def __init__(self, plan: NightPlan, games: Sequence[TableGame]) -> None:
        self._plan, self._games = plan, games
        self.measures = ("wins", "points", "best") if plan.by_wins else ("points", "wins", "best")
        """What ranks an `Entrant`. Each settles a tie on those before it."""
        self.by_person: dict[str, Entrant] = {}
        self._by_key: dict[str, Entrant] = {}
        self._spellings: set[str] = set()
        for person in plan.people:
            self._standing(person)
        for game in games:
            self._add(game)
        self.standings = sorted(self.by_person.values(), key=lambda each: (self._order(each), _alphabetical(each)))
        """Those who are level share a rank."""
        ranks: dict[tuple[int, ...], int] = {}
        for rank, standing in enumerate(self.standings, 1):
            standing.rank = ranks.setdefault(self._order(standing), rank)

    @property
    def shown(self) -> list[Entrant]:
        """Without those who left before they had a game."""
        return [each for each in self.standings if each.here or each.totals]

    @property
    def by_name(self) -> list[Entrant]:
        return sorted(self.standings, key=_alphabetical)

    def find(self, name: str) -> Entrant | None:
        """By any name that they have had tonight."""
        return self._by_key.get(name_key(name))

    def at(self, game: TableGame) -> dict[str, Entrant]:
        """Who is behind each name at a table."""
        return {
            name: self._drawn(game, name) if name in game.people else self._joined(game, name)
            for name in game.listing.totals
        }

    def _drawn(self, game: TableGame, name: str) -> Entrant:
        """A seat that is renamed for somebody else in the room is theirs, unless they have one already."""
        drawn, named = self._standing(game.people[name]), self.find(name)
        return named if named and named is not drawn and not self._kept_a_seat(named, game.number) else drawn

    def _kept_a_seat(self, entrant: Entrant, number: int) -> bool:
        seats = ((game, name) for game in self._games if game.number == number for name in game.listing.totals)
        names = (name for game, name in seats if game.people.get(name) == entrant.person)
        return any(self.find(name) in (None, entrant) for name in names)

    def _joined(self, game: TableGame, name: str) -> Entrant:
        """Someone who joined a table is found by name, or by one that they had there, or is new to the night."""
        earlier = (old for old in game.newcomers.get(name, ()) if self._was_taken_up(old, game))
        return self.find(name) or self._standing(next(earlier, name))

    def _was_taken_up(self, name: str, game: TableGame) -> bool:
        """Whether the host has since drawn or dropped a newcomer by this name, and no other table had one like it."""
        others = [each for each in self._games if each.number == game.number and each.id != game.id]
        taken = {name_key(each) for other in others for each in (*other.listing.totals, *other.people.values())}
        used = name in self._plan.away or any(name in each.people.values() for each in self._games)
        return used and name not in self._plan.people and name_key(name) not in taken

    def _standing(self, person: str) -> Entrant:
        if person not in self.by_person:
            self.by_person[person] = Entrant(person, person, here=person not in self._plan.away)
            self._by_key.setdefault(name_key(person), self.by_person[person])
            self._spellings.add(person)
        return self.by_person[person]

    def _add(self, game: TableGame) -> None:
        played = game.listing.played
        for name, standing in self.at(game).items():
            # A table may put a spelling right, but cannot take the name of somebody who has another seat.
            own = self._by_key.setdefault(name_key(name), standing) is standing
            # A game that was drawn before the correction still has the old spelling.
            if own and (name not in self._spellings or game.renamed(standing.person)):
                standing.name = name
                self._spellings.add(name)
            if played:
                standing.totals[game.number] = standing.totals.get(game.number, 0) + game.listing.totals[name]
                standing.wins += game.listing.is_a_win_for(name)

    def _order(self, standing: Entrant) -> tuple[int, ...]:
        """Whoever has had no game is last, even behind a total below zero."""
        return not standing.totals, *(-getattr(standing, measure) for measure in self.measures)


def _alphabetical(entrant: Entrant) -> str:
    """With É among the Es."""
    letters = unicodedata.normalize("NFD", name_key(entrant.name))
    return "".join(each for each in letters if not unicodedata.combining(each))
