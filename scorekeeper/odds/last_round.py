"""Who ends up highest, once each player has only one turn left. The last axis of each array is a row of totals."""

import numpy as np

from scorekeeper.game.table import Player, Table
from scorekeeper.odds.chase import chances_of_reaching, chasers, leader, least_bank, totals_after, wins_outright
from scorekeeper.odds.plans import Points, long_run, penalty_points
from scorekeeper.odds.rolls import Floats, rolls_for
from scorekeeper.odds.track import pace
from scorekeeper.odds.turn_ends import TurnEnds, fresh_turn_ends
from scorekeeper.rules.options import Ruleset

LONGEST_CHASE = 10
"""In average turns. Gains beyond it are too rare to tell apart."""
# A player can see the totals of those still to play, and so does better than usual at reaching the totals that matter.
# This is how far that takes them towards the best chance of each total. It is fitted to seeded games.
_FORESIGHT = 0.25


def highest(finals: Floats, *, shared: bool = False) -> Floats:
    """By player, the chance of each total being theirs and the highest. A tie goes to the first, or is shared."""
    at_most = finals.cumsum(axis=-1)
    wins, earlier, later = finals.copy(), np.ones(finals.shape[1:]), np.ones(finals.shape[1:])
    for index in range(1, len(finals)):
        earlier *= at_most[index - 1] if shared else at_most[index - 1] - finals[index - 1]
        wins[index] *= earlier
        later *= at_most[-index]
        wins[-index - 1] *= later
    return wins


def each_total(at_least: Floats) -> Floats:
    return np.asarray(-np.diff(at_least, append=0))


class Lead:
    """The chance that each player leads with each total, as one after another takes their last turn."""

    def __init__(self, rules: Ruleset, totals: Floats, held: Floats) -> None:
        self.held = held
        # A player who only passes the lead by playing for it stops, on average, half a turn beyond it.
        beyond = np.exp((totals[:, None] - totals).clip(max=0) / (pace(rules).bank / 2))
        self._stops_at = np.triu(beyond, 1) + 1e-300 * np.eye(len(totals))
        self._stops_at /= self._stops_at.sum(axis=1, keepdims=True)

    def chased_by(self, player: int, usual: Floats, best: Floats) -> None:
        """Given their chance of at least each total: by usual play, and by playing for just that total."""
        unforced = usual + _FORESIGHT * (best - usual).clip(0)
        anyway, passes = np.append(unforced[1:], 0), np.append(np.maximum(best, unforced)[1:], 0)
        lead = self.held.sum(axis=0)
        self.held *= 1 - passes
        self.held[player] += each_total(unforced) * (lead.cumsum() - lead) + (lead * (passes - anyway)) @ self._stops_at


def in_the_last_round(table: Table, ends: TurnEnds, penalty: int) -> Floats:
    """The chances of this player and then of each rival, given how the turn in play can end."""
    rules, player, unit = table.rules, table.player, rolls_for(table.rules).unit
    assert table.last_round
    own = np.append(totals_after(rules, player.total, ends.running), player.total - penalty)
    chance = np.append(ends.chance, ends.farkle)
    outright, top = wins_outright(rules, own) * chance, max(rival.total for rival in table.rivals)
    # Totals under the top rival's all lose alike, and those far beyond it all win alike.
    lowest = max(top, own.min()) - unit
    totals = lowest + unit * np.arange(min(2 * LONGEST_CHASE * pace(rules).bank // unit, 1000) + 2.0)
    places = totals.searchsorted(own).clip(max=len(totals) - 1)
    owed = [rival for rival in table.rivals if rival.name in table.last_round.owed]
    takes_the_lead = (own > top) & (own != player.total)
    shares = np.zeros(1 + len(table.rivals))
    shares[0] = outright.sum()
    penalised = any(table._replace(seat=table.players.index(each)).penalty_due for each in (player, *owed))
    may_win_on_nothing = table.scored or (penalised and penalty_points(rules) > 0 and rules.negative_totals)
    for case, later in ((takes_the_lead, chasers(table)), (~takes_the_lead, owed)):
        final = np.bincount(places, (chance - outright) * case, len(totals)).astype(np.float64)
        lead = Lead(rules, totals, _standings(table, totals, final))
        for rival in later:
            lead.chased_by(1 + table.rivals.index(rival), *_at_least(table, rival, totals))
        # Nobody wins on 0 if no total has changed by the end.
        shares += lead.held[:, (totals != 0) | may_win_on_nothing].sum(axis=1)
    return shares


def _standings(table: Table, totals: Floats, final: Floats) -> Floats:
    """Who leads with what, once this player has ended on each total with these chances."""
    player, rivals = table.player, table.rivals
    top = leader(table, rivals)
    held, level = np.zeros((1 + len(rivals), len(totals))), totals == top.total
    shared = table.rules.ties == "shared"
    # A turn that scores nothing leaves a player with whatever claim to a tie they had.
    has_the_tie = player.total == top.total and leader(table, [player, top]) == player
    ahead = (totals > top.total) | (level & has_the_tie)
    held[0] = final * (ahead | (level & shared))
    behind = final[~ahead | (level & shared)].sum()
    for place, rival in enumerate(rivals, 1):
        if rival == top or (shared and rival.total == top.total):
            held[place] = behind * level
    return held


def _at_least(table: Table, player: Player, totals: Floats) -> tuple[Floats, Floats]:
    rules, least, gaps = table.rules, least_bank(table, player), totals - player.total
    ends = fresh_turn_ends(Points(rules, least), long_run(rules)[player.farkles].cost)
    at_least = np.append(ends.chance[::-1].cumsum()[::-1], 0)
    return np.where(gaps > 0, at_least[ends.running.searchsorted(gaps)], 1.0), chances_of_reaching(rules, gaps, least)
