"""The best chance of banking so many points in one turn, and best play on a player's last turn."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scorekeeper.game.outcomes import Termination
from scorekeeper.game.table import Player, Table
from scorekeeper.game.turn import bank_minimum
from scorekeeper.odds.induction import TINY, induct, tail_for
from scorekeeper.odds.rolls import Floats, Hand, rolls_for
from scorekeeper.rules.options import Ruleset

_FIRST_LOOK = 256
# A lead that is passed less often than this is taken as safe.
_SAFE = 2e-3


@lru_cache(maxsize=32)
def _by_shortfall(rules: Ruleset, steps: int) -> Floats:
    """The best chance of gaining and banking from 0 to `steps` units, by that number and hand."""
    rolls, slope = rolls_for(rules), tail_for(rules).slope
    goal = steps * rolls.unit
    worth = induct(rolls, goal, lambda running: np.heaviside(running - goal, 1), lambda _: slope[:, None], np.zeros(1))
    return np.vstack([slope, worth[::-1, :, 0]])


def chances_of_gaining(rules: Ruleset, points: Floats, hand: Hand) -> Floats:
    """The best chance that rolling on adds `points` or more and gets them banked. Under one in a trillion is 0."""
    rolls = rolls_for(rules)
    short, steps = np.ceil(np.maximum(points, 0) / rolls.unit).astype(np.intp), _FIRST_LOOK
    while steps < short.max() and _by_shortfall(rules, steps)[-1].max() >= TINY:
        steps *= 2
    return np.where(short <= steps, _by_shortfall(rules, steps)[np.minimum(short, steps), rolls.hands[hand]], 0.0)


def chance_of_gaining(rules: Ruleset, points: int, hand: Hand) -> float:
    return float(chances_of_gaining(rules, np.array([float(points)]), hand)[0])


def chances_of_reaching(rules: Ruleset, gaps: Floats, least: int) -> Floats:
    """That a fresh turn, played for nothing else, leaves a player so many points higher, or more."""
    return np.where(gaps > 0, chances_of_gaining(rules, np.maximum(gaps, least), Hand(rules.dice)), 1.0)


@lru_cache(maxsize=32)
def _safe_lead(rules: Ruleset) -> int:
    steps = _FIRST_LOOK
    while (passed := _by_shortfall(rules, steps)[:, rules.dice - 1])[-1] > _SAFE:
        steps *= 2
    return rolls_for(rules).unit * int((passed > _SAFE).sum())


def least_bank(table: Table, player: Player) -> int:
    return bank_minimum(table._replace(seat=table.players.index(player)))[0]


def leader(table: Table, players: list[Player]) -> Player:
    """Which of them would win a game that ended now, if ties were not shared."""
    return min(players, key=lambda each: (-each.total, each.reached_at, table.players.index(each)))


def chasers(table: Table) -> list[Player]:
    """Those who will have another turn, in order, if this player takes the lead in the last round."""
    assert table.last_round
    restarts = table.rules.ends_by == "beat_the_leader" and table.last_round.ends_in is Termination.LAST_ROUND_PLAYED
    return [rival for rival in table.rivals if restarts or rival.name in table.last_round.owed]


def totals_after(rules: Ruleset, total: int, running: Floats) -> Floats:
    """Where each running total leaves a player, once it is banked or has overshot."""
    if rules.overshoot_ends_turn:
        return np.where(total + running > rules.target, total, total + running)
    return total - running if rules.ends_by == "exact_subtract" and total > rules.target else total + running


def wins_outright(rules: Ruleset, totals: Floats) -> Floats:
    """1 for each total that ends the game as soon as it is banked, and otherwise 0."""
    wins = totals == rules.target if rules.exact else (totals >= rules.target) & (rules.ends_by == "at_once")
    return np.where(wins, 1.0, 0.0)


class LastTurn(NamedTuple):
    """The best chance of winning: of taking the lead, and then of each later player failing to take it back."""

    rules: Ruleset
    least: int
    total: int
    to_lead: int
    """The least gain that wins if nobody else scores. It is 0 or less for the leader."""
    chasers: tuple[tuple[int, int], ...]
    """The total of each, and the least that they may bank."""

    @classmethod
    def at(cls, table: Table) -> "LastTurn":
        rules, player = table.rules, table.player
        top = leader(table, table.rivals)
        has_the_tie = rules.ties == "shared" or (top.total == player.total and leader(table, [player, top]) == player)
        to_lead = top.total - player.total + (0 if has_the_tie and table.scored else rolls_for(rules).unit)
        later = tuple((rival.total, least_bank(table, rival)) for rival in chasers(table))
        return cls(rules, bank_minimum(table)[0], player.total, to_lead, later)

    def chance_from(self, totals: Floats) -> Floats:
        """Of winning, for a turn that ends on each of these totals."""
        chance: Floats = np.where(totals >= self.total + self.to_lead, 1.0, 0.0)
        for total, least in self.chasers:
            chance *= 1 - chances_of_reaching(self.rules, totals + 1 - total, least)
        return np.maximum(chance, wins_outright(self.rules, totals))

    def bank(self, running: Floats) -> Floats:
        totals = totals_after(self.rules, self.total, running)
        allowed = (running >= max(self.least, 1)) | ((running > 0) & (totals == self.total))
        if self.rules.exact:
            allowed |= totals == self.rules.target
        return np.where(allowed, self.chance_from(totals), -np.inf)

    def horizon(self, cost: float) -> int:
        rules, full_set = self.rules, Hand(self.rules.dice)
        if not chance_of_gaining(rules, self.to_lead, full_set):
            return self.least
        safe = (total + _safe_lead(rules) - self.total for total, _ in self.chasers)
        horizon = max(self.least, self.to_lead, *safe)
        to_land = abs(rules.target - self.total)
        return max(horizon, to_land + 1) if rules.exact and chance_of_gaining(rules, to_land, full_set) else horizon

    def beyond(self, running: Floats, costs: Floats) -> Floats:
        banked = self.chance_from(totals_after(self.rules, self.total, running))
        return tail_for(self.rules).slope[:, None] * (banked[:, None, None] + costs) - costs
