"""Who sits with whom in a night of many tables. All chance comes in by `shuffle`."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise, permutations
from math import ceil
from typing import Any

Shuffle = Callable[[list[Any]], None]
Tables = list[list[str]]

# How many swaps are weighed before the best seating so far will do. This takes about a tenth of a second.
_EFFORT = 300_000
_PASSES_BEFORE_STARTING_AFRESH = 12


def table_sizes(players: int, most: int) -> list[int]:
    """As few tables as will do, no two differing by more than one. The larger come first."""
    tables = ceil(players / most)
    return [players // tables + (place < players % tables) for place in range(tables)]


def by_standing(ranked: Sequence[str], most: int, shuffle: Shuffle) -> Tables:
    """The leaders are at the first table. Who starts is drawn."""
    edges = accumulate(table_sizes(len(ranked), most), initial=0)
    tables = [list(ranked[start:end]) for start, end in pairwise(edges)]
    for table in tables:
        shuffle(table)
    return tables


def at_random(players: Sequence[str], most: int, earlier: Iterable[Iterable[str]], shuffle: Shuffle) -> Tables:
    """With as few pairs as it can find who have shared one of the `earlier` tables, counting each time they did."""
    numbers = {player: number for number, player in enumerate(players)}
    met = [[0] * len(players) for _ in players]
    for table in earlier:
        for one, other in permutations([numbers[player] for player in table if player in numbers], 2):
            met[one][other] += 1
    sizes, tries, effort = table_sizes(len(players), most), list[_Draw](), 0
    while not tries or (tries[-1].repeats and effort < _EFFORT):
        tries.append(_Draw(sizes, met, shuffle))
        effort += tries[-1].improve()
    best = min(tries, key=lambda draw: draw.repeats)
    return [[players[each] for each in best.order if best.places[each] == place] for place in range(len(sizes))]


class _Draw:
    """A random seating, improved by swaps. Players and tables are numbers."""

    def __init__(self, sizes: list[int], met: list[list[int]], shuffle: Shuffle) -> None:
        self._met, self._shuffle = met, shuffle
        self.order = list(range(len(met)))
        self.places = [place for place, size in enumerate(sizes) for _ in range(size)]
        shuffle(self.order)
        shuffle(self.places)
        self._known = [[0] * len(met) for _ in sizes]
        """For each table and player, how often that player has met those who sit there."""
        for player, place in enumerate(self.places):
            self._count(player, place, 1)

    @property
    def repeats(self) -> int:
        return sum(self._known[place][player] for player, place in enumerate(self.places)) // 2

    def improve(self) -> int:
        """Returns the effort spent. A swap that changes nothing is made too, since it may open up a better one."""
        effort = 0
        for _ in range(_PASSES_BEFORE_STARTING_AFRESH):
            self._shuffle(self.order)
            for player in self.order:
                if self._known[self.places[player]][player]:
                    self._move(player)
                    effort += len(self.order) + 10
        return effort

    def _move(self, player: int) -> None:
        home = self.places[player]
        costs = {other: self._cost_of_swap(player, other) for other in self.order if self.places[other] != home}
        other = min(costs, key=costs.__getitem__, default=None)
        if other is not None and costs[other] <= 0:
            for mover, place in ((player, self.places[other]), (other, home)):
                self._count(mover, self.places[mover], -1)
                self._count(mover, place, 1)
                self.places[mover] = place

    def _cost_of_swap(self, one: int, other: int) -> int:
        here, there = self._known[self.places[one]], self._known[self.places[other]]
        return there[one] + here[other] - here[one] - there[other] - 2 * self._met[one][other]

    def _count(self, player: int, place: int, sign: int) -> None:
        self._known[place] = [
            sum_ + sign * met for sum_, met in zip(self._known[place], self._met[player], strict=True)
        ]
