"""Who is who across a scorebook's games, where one person's name may be spelt in several ways."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.game.listing import Listing
from scorekeeper.game.players import name_key


class Merge(NamedTuple):
    """The games of `spelling` count as those of `name`."""

    spelling: str
    name: str


class People:
    """A person goes by the name that others were merged into, or else by the first spelling that is asked about."""

    def __init__(self, merges: Iterable[Merge] = ()) -> None:
        self._by_key: dict[str, str] = {}
        self._first_spelt: dict[str, str] = {}
        for merge in merges:
            self.merge(merge)

    def merge(self, merge: Merge) -> bool:
        """False if they were one person already."""
        old, new = self.person(merge.spelling), self.person(merge.name)
        self._by_key = {key: new if person == old else person for key, person in self._by_key.items()}
        return old != new

    def person(self, spelling: str) -> str:
        return self._by_key.setdefault(name_key(spelling), self._unmerged(spelling))

    def _unmerged(self, spelling: str) -> str:
        return self._first_spelt.setdefault(name_key(spelling), spelling)

    def seated(self, game: Listing) -> dict[str, str]:
        """Each person at one table, with their spelling there. Two seats are two people, whatever has been merged."""
        people = {spelling: self.person(game.known_as.get(spelling, spelling)) for spelling in game.totals}
        seated = {person: spelling for spelling, person in people.items()}
        if len(seated) == len(people):
            return seated
        seats, alike = Counter(people.values()), Counter(map(name_key, people))
        apart = {name: self._unmerged(name) if alike[name_key(name)] == 1 else name for name in people}
        return {person if seats[person] == 1 else apart[name]: name for name, person in people.items()}
