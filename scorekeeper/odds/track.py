"""A player's total, turn after turn, on a row of cells.

Besides their total, a player has a footing: whether they are on the board, and how many farkles are behind them.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from scorekeeper.game.table import Player
from scorekeeper.odds.finish import progress, reaches_target, totals_after
from scorekeeper.odds.last_round import chances_of_overtaking
from scorekeeper.odds.plans import long_run, pace, penalty_points
from scorekeeper.odds.rolls import Floats, rolls_for
from scorekeeper.odds.tactics import LONGEST_TURN, tactics_for
from scorekeeper.rules.options import Ruleset

# A cell is about this share of its distance from the target, so cells are single units where the game is decided.
_GRAIN = 1 / 14
# So many more are single units before an exact target, where one total is far easier to land from than the next.
_LANDING_CELLS = 36
_CELLS_WITH_NO_TARGET = 300
# Chances of getting another turn, for each of which a racer has a way to play.
_PATIENCE = np.array([0.02, 0.06, 0.15, 0.3, 0.5, 0.7, 0.95])


class Footing(NamedTuple):
    on_board: bool
    farkles: int


class Play(NamedTuple):
    """How a turn goes, by footing and cell."""

    banks: Floats
    """The chance of ending in each cell."""
    farkle: Floats


class Track:
    """A total that falls between two cells is shared out between them, and one beyond an end stops there.

    A spread is the chance of being at each footing and cell. A worth is by footing, cell and whoever it is to.
    """

    def __init__(self, rules: Ruleset, totals: Floats, *, all_on_board: bool) -> None:
        self.rules, self.totals, self.there = rules, totals, reaches_target(rules, totals)
        self._counts = rules.farkles_in_a_row if penalty_points(rules) else 1
        self.boards = (True,) if all_on_board else (True, False)
        self.footings = [Footing(on_board, farkles) for on_board in self.boards for farkles in range(self._counts)]
        self._after_a_farkle = [self.index(on_board, farkles + 1) for on_board, farkles in self.footings]
        self._penalised = [index for index, each in enumerate(self.footings) if each.farkles + 1 == self._counts]
        self._penalty = self.at(totals - penalty_points(rules), np.eye(len(totals))).astype(np.float32)

    def index(self, on_board: bool, farkles: int) -> int:
        return self.footings.index(Footing(on_board or len(self.boards) == 1, farkles % self._counts))

    def at(self, totals: Floats, chances: Floats) -> Floats:
        """Rows of cells that hold these rows of chances of these totals."""
        cells, rows = len(self.totals) + 1, len(chances)
        place = np.interp(totals, self.totals, np.arange(cells - 1))
        below, above = (place.astype(np.intp) + cells * np.arange(rows)[:, None]).ravel(), chances * (place % 1)
        found = np.bincount(below, (chances - above).ravel(), rows * cells)
        return np.asarray(found + np.bincount(below + 1, above.ravel(), rows * cells)).reshape(rows, cells)[:, :-1]

    def spread_of(self, player: Player, total: Floats) -> Floats:
        spread = np.zeros((len(self.footings), len(self.totals)))
        spread[self.index(player.on_board, player.farkles)] = self.at(total, np.ones((1, 1)))
        return spread

    def after_a_turn(self, spread: Floats, play: Play) -> Floats:
        farkled, after = spread * play.farkle, np.empty_like(spread)
        farkled[self._penalised] = farkled[self._penalised] @ self._penalty
        after[self._after_a_farkle] = farkled
        after[0] += spread.ravel() @ play.banks.reshape(spread.size, -1)
        return after

    def before_a_turn(self, worth: Floats, play: Play) -> Floats:
        return np.asarray(play.banks @ worth[0] + play.farkle[..., None] * self.before_a_farkle(worth))

    def before_a_farkle(self, worth: Floats) -> Floats:
        before = worth[self._after_a_farkle]
        before[self._penalised] = self._penalty @ before[self._penalised]
        return before

    @cached_property
    def usual(self) -> Play:
        (play,) = self._plays(lambda points: points[:, None], racing=False)
        return play

    def racing(self, patience: float) -> Play:
        """To be first to the target, with this chance of getting another turn."""
        return self._racing[int(np.abs(np.log(_PATIENCE / max(patience, _PATIENCE[0]))).argmin())]

    @cached_property
    def _racing(self) -> list[Play]:
        bank = pace(self.rules).bank
        return self._plays(lambda points: _PATIENCE ** ((points.max() - points[:, None]) / bank), racing=True)

    def _plays(self, worths: Callable[[Floats], Floats], *, racing: bool) -> list[Play]:
        """The best tactic in each cell, for each column of `worths` that it makes of `progress`."""
        rules, banks, farkles = self.rules, [], []
        for footing in self.footings:
            tactics, cost = tactics_for(rules, on_board=footing.on_board), long_run(rules)[footing.farkles].cost
            chances = np.column_stack([tactics.banks, tactics.farkle])
            for total in self.totals:
                ends = totals_after(rules, total, tactics.running, tactics.least)
                points = progress(rules, np.append(ends, total), racing=racing)
                points[-1] -= cost
                best = (chances @ worths(points)).argmax(axis=0)
                banks.append(self.at(ends, tactics.banks[best]))
                farkles.append(tactics.farkle[best])
        shape = -1, len(self.footings), len(self.totals)
        by_column = np.stack(banks, axis=1).reshape(*shape, shape[-1]), np.stack(farkles, axis=1).reshape(shape)
        return list(map(Play, *by_column))

    @cached_property
    def chasing(self) -> Floats:
        """By footing and cell: where a last turn ends, if it reaches each cell as often as playing for that would."""
        gaps = (self.totals[:-1] + self.totals[1:] + rolls_for(self.rules).unit) / 2 - self.totals[:, None]
        passing = [chances_of_overtaking(self.rules, gaps, on_board=each.on_board) for each in self.footings]
        return np.asarray(-np.diff(passing, prepend=1, append=0))


def _distances(rules: Ruleset, most: int) -> list[int]:
    unit, bank, found = rolls_for(rules).unit, pace(rules).bank, [0]
    finest = _LANDING_CELLS * unit * rules.exact
    while found[-1] < most:
        width = min((found[-1] - finest) * _GRAIN, bank / 2)
        found.append(found[-1] + unit * max(int(width) // unit, 1))
    return found


@lru_cache(maxsize=4)
def graded_track(rules: Ruleset, below: int, above: int, *, all_on_board: bool) -> Track:
    """Its cells are finest around the target; or, with none, around a rival's total, from which it counts."""
    totals = np.union1d(np.negative(_distances(rules, below)), _distances(rules, above)).astype(float)
    if rules.has_target:
        totals = np.unique((rules.target + totals).clip(-np.inf if rules.negative_totals else 0))
    return Track(rules, totals, all_on_board=all_on_board)


@lru_cache(maxsize=4)
def even_track(rules: Ruleset, turns: int, *, all_on_board: bool) -> Track:
    """For so many turns with no target. It counts from the best of the rivals' totals."""
    (mean, spread, bank), unit = pace(rules), rolls_for(rules).unit
    margin = 4 * spread * sqrt(turns) + LONGEST_TURN * bank / 2
    low, high = min(turns * mean, 0) - margin, max(turns * mean, 0) + margin
    cell = unit * (1 + (high - low) // unit // _CELLS_WITH_NO_TARGET)
    return Track(rules, cell * np.arange(low // cell, high // cell + 1), all_on_board=all_on_board)
