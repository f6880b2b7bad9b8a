"""A player's total, turn after turn, as chances spread over a row of cells.

Besides their total, a player has a footing: whether they are on the board, and how many farkles are behind them.
"""

from functools import cached_property, lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from scorekeeper.game.table import Player
from scorekeeper.odds.chase import chances_of_reaching, totals_after
from scorekeeper.odds.plans import long_run, penalty_points, race_for
from scorekeeper.odds.rolls import Floats, rolls_for
from scorekeeper.odds.turn_ends import TurnEnds, fresh_turn_ends
from scorekeeper.rules.options import Ruleset

_MOST_CELLS = 700
_EMPTY = 1e-7
# Further than this many average turns from a winning bank, play is as usual. Each nearer cell needs a plan of its own,
# at a cost that grows with its distance in units, so that is limited too.
_NEAR = 6
_NEAR_IN_UNITS = 120


class Pace(NamedTuple):
    """What a turn adds to a total."""

    mean: float
    spread: float
    """Its standard deviation."""
    bank: int
    """About an average bank, in whole units: the scale on which to lay out a track, even where the mean is a loss."""


@lru_cache(maxsize=32)
def pace(rules: Ruleset) -> Pace:
    plan, unit = long_run(rules)[0], rolls_for(rules).unit
    ends = fresh_turn_ends(plan.goal, plan.cost)
    spread = float(np.sqrt(ends.chance @ ends.running**2 - ends.mean**2))
    return Pace(plan.fresh, spread, unit * ceil(max(ends.mean, 1) / unit))


class Footing(NamedTuple):
    on_board: bool
    farkles: int


class Track:
    """Totals from `low` to `high`. One that falls between two cells is shared out, and one beyond an end stops there.

    A spread is an array whose last two axes are footing and cell.
    """

    def __init__(self, rules: Ruleset, low: int, high: int, *, all_on_board: bool) -> None:
        self.rules, unit = rules, rolls_for(rules).unit
        self.cell = unit * ceil((high - low) / unit / _MOST_CELLS)
        mark = rules.target if rules.has_target else 0  # It has a cell of its own.
        self.totals = mark + self.cell * np.arange((low - mark) // self.cell, (high - mark) // self.cell + 1.0)
        self._counts = rules.farkles_in_a_row if penalty_points(rules) else 1
        boards = (True,) if all_on_board else (True, False)
        self.footings = [Footing(on_board, farkles) for on_board in boards for farkles in range(self._counts)]

    def at(self, totals: Floats, chances: Floats) -> Floats:
        """A row of cells that holds these chances of these totals."""
        cells = len(self.totals)
        place = np.clip((totals - self.totals[0]) / self.cell, 0, cells - 1)
        below = place.astype(np.intp)
        above = chances * (place - below)
        row = np.bincount(below, chances - above, cells + 1) + np.bincount(below + 1, above, cells + 1)
        return np.asarray(row[:cells], dtype=np.float64)

    def footing_of(self, player: Player) -> int:
        footing = Footing(player.on_board, player.farkles % self._counts)
        return self.footings.index(footing if footing in self.footings else footing._replace(on_board=True))

    def spread_of(self, player: Player) -> Floats:
        spread = np.zeros((len(self.footings), len(self.totals)))
        spread[self.footing_of(player)] = self.at(np.array([float(player.total)]), np.ones(1))
        return spread

    def spread_after(self, player: Player, ends: TurnEnds) -> Floats:
        spread = self._after_farkles(self.spread_of(player) * ends.farkle)
        spread[0] += self.at(totals_after(self.rules, player.total, ends.running), ends.chance)
        return spread

    def after_a_turn(self, spreads: Floats, *, racing: bool) -> Floats:
        """For several players at once. One who is `racing` wins as soon as they bank the target."""
        banks, farkles = self._racing_turn if racing else self._usual_turn
        after = self._after_farkles(spreads * farkles)
        after[:, 0] += _through(spreads, banks)
        return after

    def best_chances(self, spreads: Floats, first_cell: int = 0) -> Floats:
        """By cell from `first_cell`: the chance of getting there or beyond, on one turn played for just that."""
        return _through(spreads, self._reach[:, :, first_cell:])

    def _after_farkles(self, spreads: Floats) -> Floats:
        by_count = spreads.reshape(*spreads.shape[:-2], -1, self._counts, len(self.totals))
        after = np.roll(by_count, 1, axis=-2)
        if penalty := penalty_points(self.rules):
            cells, part = divmod(penalty, self.cell)
            penalised, share = after[..., 0, :], part / self.cell
            after[..., 0, :] = (1 - share) * _lowered(penalised, cells) + share * _lowered(penalised, cells + 1)
        return after.reshape(spreads.shape)

    def _least(self, footing: Footing) -> int:
        return max(self.rules.minimum_bank, 0 if footing.on_board else self.rules.opening)

    @cached_property
    def _reach(self) -> Floats:
        gaps = self.totals - self.totals[:, None]
        return np.array([chances_of_reaching(self.rules, gaps, self._least(each)) for each in self.footings])

    @cached_property
    def _usual_turn(self) -> tuple[Floats, Floats]:
        return self._turn(near=0)

    @cached_property
    def _racing_turn(self) -> tuple[Floats, Floats]:
        return self._turn(near=min(_NEAR * pace(self.rules).bank, _NEAR_IN_UNITS * rolls_for(self.rules).unit))

    def _turn(self, near: int) -> tuple[Floats, Floats]:
        """By footing and cell: the chance of banking into each cell, and that of a farkle."""
        rules, banks, farkles = self.rules, [], []
        for footing in self.footings:
            cost, least = long_run(rules)[footing.farkles].cost, self._least(footing)
            usual = fresh_turn_ends(race_for(rules, least, None), cost)
            for total in map(int, self.totals):
                to_win = abs(rules.target - total) if rules.exact else rules.target - total
                ends = fresh_turn_ends(race_for(rules, least, to_win), cost) if 0 < to_win <= near else usual
                banks.append(self.at(totals_after(rules, total, ends.running), ends.chance))
                farkles.append(ends.farkle)
        shape = len(self.footings), len(self.totals)
        return np.reshape(banks, (*shape, -1)), np.reshape(farkles, shape)


def _through(spreads: Floats, by_cell: Floats) -> Floats:
    """The rows of `by_cell`, weighted by each spread. Empty cells at either end are most of the work, so skip them."""
    flat = spreads.reshape(-1, *spreads.shape[-2:])
    found = np.zeros((len(flat), by_cell.shape[-1]))
    for footing, used in enumerate(flat.max(axis=0) > _EMPTY):
        if len(cells := used.nonzero()[0]):
            span = slice(cells[0], cells[-1] + 1)
            found += flat[:, footing, span] @ by_cell[footing, span]
    return found.reshape(*spreads.shape[:-2], -1)


def _lowered(rows: Floats, cells: int) -> Floats:
    lowered = np.zeros_like(rows)
    lowered[..., : max(rows.shape[-1] - cells, 0)] = rows[..., cells:]
    lowered[..., 0] += rows[..., :cells].sum(axis=-1)
    return lowered


@lru_cache(maxsize=8)
def _track(rules: Ruleset, low: int, high: int, all_on_board: bool) -> Track:
    return Track(rules, low, high, all_on_board=all_on_board)


def track_for(rules: Ruleset, players: list[Player], low: float, high: float) -> Track:
    """One that covers these totals. Its ends are rounded outwards, so that it serves for much of a game."""
    block = 3 * pace(rules).bank
    low, high = low // block * block, -(-high // block) * block
    all_on_board = rules.opening <= rules.minimum_bank or all(player.on_board for player in players)
    return _track(rules, int(low if rules.negative_totals else max(low, 0)), int(high), all_on_board)
