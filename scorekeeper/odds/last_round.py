"""Who wins, once each player has one turn left at most."""

from functools import lru_cache

import numpy as np

from scorekeeper.game.finish import after_bank
from scorekeeper.game.outcomes import Termination
from scorekeeper.game.table import Player, Table
from scorekeeper.odds.finish import totals_after, wins_outright
from scorekeeper.odds.plans import pace, penalty_points
from scorekeeper.odds.rolls import Floats, rolls_for
from scorekeeper.odds.tactics import LONGEST_TURN, tactics_for
from scorekeeper.rules.options import Ruleset

_MOST_LEADS = 400
_MOST_RESTARTS = 8
# What a tie is worth to the player who draws level, and to the one who was there.
_TIES = {"first": (0, 1), "shared": (1, 1), "play_on": (0.5, 0.5)}


def _leads(rules: Ruleset) -> Floats:
    """From none to one that cannot be caught."""
    unit = rolls_for(rules).unit
    longest = (LONGEST_TURN * pace(rules).bank + max(rules.opening, rules.minimum_bank)) // unit
    return unit * np.arange(-1.0, longest + 2, 1 + longest // _MOST_LEADS)


def _split(rules: Ruleset, margins: Floats) -> tuple[Floats, Floats]:
    """How much of the lead goes to a player who ends so far ahead of it, and how much stays where it was."""
    takes, keeps = _TIES[rules.ties]
    return np.heaviside(margins, takes), np.heaviside(-margins, keeps)


def _chase(
    rules: Ruleset, chaser: Player, standing: float, leads: Floats, later: Floats, back: Floats | None
) -> Floats:
    """One more last turn, before those in `later`, played with the best tactic against each lead.

    Both `later` and the result are chances of winning by lead: for whoever holds it, and then for each chaser in turn.
    `back` is the chance, by `_leads`, that a leader who is passed goes on to win after all.
    """
    tactics = tactics_for(rules, on_board=chaser.on_board)
    penalty = penalty_points(rules) * (chaser.farkles + 1 == rules.farkles_in_a_row)
    farkled = chaser.total - penalty if rules.negative_totals else max(chaser.total - penalty, 0)
    ends = np.append(totals_after(rules, chaser.total, tactics.running, tactics.least), farkled)
    chances, outright = np.column_stack([tactics.banks, tactics.farkle]), wins_outright(rules, ends)
    ends[ends == chaser.total] = standing
    margins, after = ends - leads[:, None], later[:, leads.searchsorted(ends).clip(max=len(leads) - 1)]
    takes, keeps = _split(rules, margins)
    if back is not None:
        regained = np.interp(margins, _leads(rules), back) * (margins > 0)
        takes, keeps = takes - regained, keeps + regained
    wins = np.maximum(takes * after[0], outright)
    chosen = chances[(wins @ chances.T).argmax(axis=1)]
    goes_on = chosen * ~outright
    passes = goes_on * (margins > 0)
    others = later[1:] * (goes_on - passes).sum(axis=1) + after[1:] @ passes.T
    return np.vstack([later[0] * (goes_on * keeps).sum(axis=1), (chosen * wins).sum(axis=1), others])


@lru_cache(maxsize=32)
def _overtaking(rules: Ruleset, *, on_board: bool) -> Floats:
    """The chance of beating each of `_leads`, one against one. Where a last round restarts, each may answer in turn."""
    leads, back = _leads(rules), None
    for _ in range(_MOST_RESTARTS if rules.ends_by == "beat_the_leader" else 1):
        held, back = _chase(rules, Player("", 0, on_board), 0, leads, np.ones((1, len(leads))), back)
    return np.asarray(back / (held + back))


def chances_of_overtaking(rules: Ruleset, gaps: Floats, *, on_board: bool) -> Floats:
    return np.asarray(np.interp(gaps, _leads(rules), _overtaking(rules, on_board=on_board), left=1))


def _standing(table: Table, player: Player) -> float:
    """Their total, and a fraction if they would win a tie on it: the more, the longer they have held it."""
    if table.rules.ties != "first":
        return float(player.total)
    later = (other for other in table.players if _seniority(table, other) > _seniority(table, player))
    return player.total + (1 + len(list(later))) / (1 + len(table.players))


def _seniority(table: Table, player: Player) -> tuple[int, int]:
    return player.reached_at, table.players.index(player)


def after_a_last_turn(table: Table, totals: Floats) -> Floats:
    """By player, this one and then their rivals: the chance of winning if this turn leaves them on each total.

    If the last round has not begun, the totals must be ones that begin it.
    """
    rules, player = table.in_force, table.player
    top = max(rival.total for rival in table.rivals)
    far_ahead = table.with_player(player._replace(total=max(top, rules.target) + 1)).ending_line("bank", player.name)
    in_front = after_bank(table, far_ahead).last_round
    behind = table.last_round or in_front
    shares = _with_chasers(table, totals, behind.owed if behind else frozenset())
    if in_front and in_front != behind:
        shares = np.where(totals > top, _with_chasers(table, totals, in_front.owed), shares)
    return np.where(wins_outright(rules, totals), np.eye(len(shares), 1), shares)


def _with_chasers(table: Table, totals: Floats, owed: frozenset[str]) -> Floats:
    rules, player, rivals = table.in_force, table.player, table.rivals
    standings = np.array([_standing(table, rival) for rival in rivals])
    chases = np.array([rival.name in owed for rival in rivals])
    own = np.where(totals == player.total, _standing(table, player), totals)
    # A penalty can bring the top total down to where a lower one leads.
    top, unit, penalty = max(rival.total for rival in rivals), rolls_for(rules).unit, penalty_points(rules)
    lower = np.arange(-penalty - unit, 0, unit * (1 + penalty // unit // _MOST_LEADS))
    leads = np.union1d(top + np.append(lower, _leads(rules)), [*standings, _standing(table, player)])
    # Nobody wins on 0 if no total has changed by the end.
    later: Floats = np.array([(np.floor(leads) != 0) | table.scored | rules.has_penalty], dtype=np.float64)
    called = table.last_round and table.last_round.ends_in is not Termination.LAST_ROUND_PLAYED
    back = _overtaking(rules, on_board=True) if rules.ends_by == "beat_the_leader" and not called else None
    for index in chases.nonzero()[0][::-1]:
        later = _chase(rules, rivals[index], standings[index], leads, later, back)
    lead = standings[~chases].max(initial=-np.inf)
    holders = (standings == lead) & ~chases
    held, *won = (np.interp(np.maximum(own, lead), leads, row) for row in later)
    takes, keeps = _split(rules, own - lead)
    shares = np.vstack(
        [takes * held, np.outer(holders / (1 if rules.ties == "shared" else max(holders.sum(), 1)), keeps * held)]
    )
    shares[1:][chases] = np.reshape(won, (-1, len(totals)))
    return shares
