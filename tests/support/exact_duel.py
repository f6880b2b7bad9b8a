"""Two-player games solved in full, by brute force, and how far the coach falls short of them."""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np

from scorekeeper.game.advice import Call
from scorekeeper.game.table import Player, Table, Turn
from scorekeeper.odds.coach import Coach, best_of
from scorekeeper.rules.combinations import unit
from scorekeeper.rules.keeps import dice_after, legal_keeps, must_roll

# In units. A turn is banked once it is so far past the target, and over fixed rounds no lead is wider.
_BEYOND, _WIDEST = 120, 200
# A total goes so many penalties under 0 at most.
_DEEPEST = 2


class ExactGame:
    """Totals are in units. `states` has a column for each, and `ends` says what the mover's turn can lead to."""

    def __init__(self, rules):
        self.rules, self.unit, self.kinds = rules, unit(rules), []
        self.penalty = rules.farkle_penalty // self.unit
        self.counts = rules.farkles_in_a_row if self.penalty else 1
        least = [max(rules.minimum_bank, 1), max(rules.minimum_bank, rules.opening, 1)]
        self.least = np.ceil(np.array(least[: 1 + (least[1] > least[0])]) / self.unit).astype(int)
        for dice in range(1, rules.dice + 1):
            kinds = Counter()
            for roll, ways in Counter(tuple(sorted(each)) for each in product(range(1, 7), repeat=dice)).items():
                kinds[frozenset(self._place(dice, keep) for keep in legal_keeps(rules, roll))] += ways / 6**dice
            farkle, width = kinds.pop(frozenset(), 0), max(map(len, kinds))
            places = np.array([(list(kind) * width)[:width] for kind in kinds]).T
            self.kinds.append((farkle, np.array(list(kinds.values())), places, list(kinds)))

    def _place(self, dice, keep):
        forced = bool(must_roll(self.rules, keep, hot=len(keep.dice) == dice))
        return keep.points // self.unit, int(forced), dice_after(self.rules, dice, keep) - 1

    def rolling(self, banking, farkle):
        """By running total, dice and state. The turn ends at the last row of `banking`, whatever the rules say."""
        last = len(banking) - 1
        worth = np.zeros((last + 1, 2, self.rules.dice, len(farkle)))
        worth[last] = banking[last]
        for step in range(last - 1, -1, -1):
            for dice, (lost, chances, (gain, forced, left), _) in enumerate(self.kinds):
                best = worth[np.minimum(step + gain, last), forced, left].max(axis=0)
                worth[step, 1, dice] = chances @ best + lost * farkle
            worth[step, 0] = np.maximum(worth[step, 1], banking[step])
        return worth[:, 1]

    def losses(self, state, steps):
        """What the coach gives away on each kind of roll, at each of so many running totals."""
        table, (banking, farkle) = self.table(state), self.ends(np.reshape(state, (-1, 1)))
        rolling, coach, (a_five,) = self.rolling(banking, farkle), Coach(table), legal_keeps(self.rules, (5,))

        @cache
        def moves(step, forced, left):
            """The coach's choices after a keep, and the exact chance after each."""
            row, overshoots = min(step, len(banking) - 1), step * self.unit > (table.to_land or np.inf)
            turn = Turn(left + 1, step * self.unit, begun=True, keep=None if forced else a_five)
            exact = {Call.ROLL: rolling[row, left, 0], Call.BANK: banking[row, 0]}
            choices = coach.choices(table._replace(turn=turn))
            return [(each, float(exact[Call.BANK if overshoots else each.call])) for each in choices]

        for step, (*_, kinds) in product(range(steps), self.kinds):
            for kind in kinds if step * self.unit < (table.to_land or np.inf) else ():
                found = [move for gain, forced, left in kind for move in moves(step + gain, forced, left)]
                choices, exact = zip(*found, strict=True)
                yield max(exact) - exact[choices.index(best_of(choices))]


class ExactRace(ExactGame):
    """For `at_once`, `last_turn` and `exact_lose`.

    A state is the mover's total, whether they are off the board, and their farkles; and then the same for the other.
    """

    def __init__(self, rules):
        super().__init__(rules)
        self.low = -_DEEPEST * self.penalty
        self.line = rules.target // self.unit - self.low
        self.steps = self.line + (_BEYOND if rules.finish == "last_turn" else self.least.max())
        gaps = np.arange(self.steps + self.line + 2)
        self.passing = self.rolling(np.where(gaps[:, None] >= gaps[-1], 1.0, -1), np.zeros(1))[::-1, -1, 0]
        self.wins = np.full((self.line, len(self.least), self.counts) * 2, 0.5)
        self.states, change = np.indices(self.wins.shape).reshape(6, -1), 1
        while change > 1e-4:
            found = self.rolling(*self.ends(self.states))[0, -1].reshape(self.wins.shape)
            change, self.wins = np.abs(found - self.wins).max(), found
        self.states = self.states[:, np.minimum(self.states[0], self.states[3]) + self.low >= 0]

    def ends(self, states):
        """The chance of winning after a bank of each running total, or -1 if it is refused; and after a farkle."""
        cell, off, farkles, *other = states
        cells, line = cell + np.arange(self.steps + 1 - cell.min())[:, None], self.line
        banking = 1 - self.wins[(*other, cells.clip(max=line - 1), 0, 0)]
        caught = self.passing[np.maximum(cells + 1 - other[0], self.least[other[1]]).clip(max=len(self.passing) - 1)]
        banking = np.where(cells >= line, 1 - caught * (self.rules.finish == "last_turn"), banking)
        banking = np.where(cells - cell >= self.least[off], banking, -1)
        if self.rules.exact:
            banking = np.where(cells > line, 1 - self.wins[(*other, cell, off, 0)], np.where(cells == line, 1, banking))
        fallen = np.maximum(cell - self.penalty * (farkles + 1 == self.counts), 0)
        return banking, 1 - self.wins[(*other, fallen, off, (farkles + 1) % self.counts)]

    def table(self, state):
        players = (
            Player(name, int(cell + self.low) * self.unit, not off, int(farkles))
            for name, (cell, off, farkles) in (("Ann", state[:3]), ("Bo", state[3:]))
        )
        return Table(self.rules, tuple(players), Turn(self.rules.dice), scored=True)


class ExactRounds(ExactGame):
    """With no opening, and a tie as half a win. A state is the later turns, the lead, and each player's farkles."""

    def __init__(self, rules):
        super().__init__(rules)
        shape = 2 * _WIDEST + 1, self.counts, self.counts
        # By how many turns are left, counting the mover's.
        self.wins = np.zeros((2 * rules.rounds + 1, *shape))
        self.wins[0] = np.heaviside(np.arange(-_WIDEST, _WIDEST + 1), 0.5)[:, None, None]
        states = np.indices((2 * rules.rounds, *shape)).reshape(4, 2 * rules.rounds, -1)
        for left in range(2 * rules.rounds):
            self.wins[left + 1] = self.rolling(*self.ends(states[:, left]))[0, -1].reshape(shape)
        self.states = states[:, np.abs(states[1] - _WIDEST) <= _WIDEST // 3]

    def ends(self, states):
        left, lead, farkles, others = states
        running = np.arange(_WIDEST)[:, None]
        banking = 1 - self.wins[left, (2 * _WIDEST - lead - running).clip(0), others, 0]
        fallen = np.maximum(lead - self.penalty * (farkles + 1 == self.counts), 0)
        farkle = 1 - self.wins[left, 2 * _WIDEST - fallen, others, (farkles + 1) % self.counts]
        return np.where(running >= self.least[0], banking, -1), farkle

    def table(self, state):
        left, lead, farkles, others = map(int, state)
        players, seat = (
            [Player("Ann", lead * self.unit, True, farkles), Player("Bo", _WIDEST * self.unit, True, others)],
            1 - left % 2,
        )
        table = Table(self.rules, tuple(players[::-1] if seat else players), Turn(self.rules.dice), seat, scored=True)
        return table.in_round(self.rules.rounds - left // 2)


def solved(rules):
    return (ExactRounds if rules.rounds else ExactRace)(rules)
