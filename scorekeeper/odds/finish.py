"""What the finish makes of many banks at once. `rules` are those in force."""

import numpy as np
from numpy.typing import NDArray

from scorekeeper.game.table import Player, Table
from scorekeeper.odds.plans import pace
from scorekeeper.odds.rolls import Floats
from scorekeeper.rules.options import Ruleset

Flags = NDArray[np.bool_]


def least_bank(rules: Ruleset, *, on_board: bool) -> int:
    return max(rules.minimum_bank, 0 if on_board else rules.opening, 1)


def may_end(rules: Ruleset, total: float, running: Floats, least: int) -> Flags:
    """Whether each running total can be banked, or has overshot."""
    lands = (running == abs(rules.target - total)) & rules.exact
    return np.asarray((running >= least) | lands | ((total + running > rules.target) & rules.overshoot_ends_turn))


def totals_after(rules: Ruleset, total: float, running: Floats, least: int) -> Floats:
    """Where a turn that ends on each running total leaves a player."""
    totals = total - running if rules.ends_by == "exact_subtract" and total > rules.target else total + running
    overshoots = (totals > rules.target) & rules.overshoot_ends_turn
    return np.where(may_end(rules, total, running, least) & ~overshoots, totals, total)


def reaches_target(rules: Ruleset, totals: Floats) -> Flags:
    return np.asarray(totals == rules.target) if rules.exact else (totals >= rules.target) & rules.has_target


def wins_outright(rules: Ruleset, totals: Floats) -> Flags:
    return reaches_target(rules, totals) & (rules.exact or rules.ends_by == "at_once")


def races_to_the_target(table: Table, player: Player) -> bool:
    """Whether they win as soon as they bank the target, with nobody owed a turn."""
    rules, playing = table.in_force, table.playing
    plays_last = rules.ends_by == "end_of_round" and player == playing[-1]
    return rules.has_target and (rules.exact or rules.ends_by == "at_once" or plays_last or len(playing) == 1)


def progress(rules: Ruleset, totals: Floats, *, racing: bool) -> Floats:
    """What each total is worth to one who plays for points. They are `racing` if reaching the target ends the game.

    However little is left to get, it takes another turn. So the target is worth a turn more than its points.
    """
    if not racing:
        return totals
    return np.where(reaches_target(rules, totals), pace(rules).bank, -np.abs(rules.target - totals))
