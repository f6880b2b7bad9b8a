"""A ruleset's odds, and best play cut down to what a player can remember."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from scorekeeper.game.advice import KeepTip
from scorekeeper.odds.induction import tail_for
from scorekeeper.odds.plans import Plan, long_run
from scorekeeper.odds.results import Strategy
from scorekeeper.odds.rolls import Floats, Hand, Ints, keeps_by_roll, rolls_for
from scorekeeper.rules.dice import Dice, rising
from scorekeeper.rules.keeps import Keep, must_roll
from scorekeeper.rules.options import Ruleset

_MOST_TIPS = 8
_MOST_EXAMPLES = 7
# Of an average turn. A tip that gains less, each time that so many dice are rolled, is not worth remembering.
_LEAST_GAIN = 0.0005


def ruleset_odds(rules: Ruleset) -> Strategy:
    rolls, plan = rolls_for(rules), long_run(rules)[0]
    in_hand = range(1, rules.dice + 1)
    return Strategy(
        points_per_turn=plan.fresh,
        farkle_chance={dice: float(rolls.farkle[dice - 1]) for dice in in_hand},
        hot_dice_chance={dice: float(rolls.hot_dice[dice - 1]) for dice in in_hand},
        bank_at={dice: _bank_at(plan, dice) for dice in in_hand},
    )


def strategy(rules: Ruleset) -> Strategy:
    return ruleset_odds(rules)._replace(keep_tips=_keep_tips(long_run(rules)[0]))


def _bank_at(plan: Plan, dice: int) -> int | None:
    rules = plan.rules
    if tail_for(rules).slope[dice - 1] == 1 or (dice == rules.dice and rules.roll_hot_dice):
        return None
    step = rolls_for(rules).unit
    running = step * np.arange(len(plan.worth))
    roll_is_best = (plan.worth[:, 1, dice - 1] > running + 1e-7) | (running < rules.minimum_bank)
    return step * (int(roll_is_best.nonzero()[0][-1]) + 1)


def _keep_tips(plan: Plan) -> tuple[KeepTip, ...]:
    """The exceptions to keeping the most points that gain the most, in the order in which a turn meets them."""
    gains: dict[KeepTip, dict[Dice, float]] = defaultdict(lambda: defaultdict(float))
    for dice, running in _leanest_totals(plan.rules).items():
        for tip, scoring, gain in _exceptions(plan, Hand(dice), running):
            gains[tip][scoring] += gain
    useful = [tip for tip in gains if sum(gains[tip].values()) >= _LEAST_GAIN * abs(plan.fresh)]
    best = sorted(useful, key=lambda tip: -sum(gains[tip].values()))[:_MOST_TIPS]
    tips = []
    for tip in sorted(best, key=lambda tip: (-tip.rolled, len(tip.keep), tip.keep, -(tip.below or 0))):
        examples = sorted(gains[tip], key=gains[tip].__getitem__, reverse=True)[:_MOST_EXAMPLES]
        tips.append(tip._replace(scoring=tuple(sorted(examples, key=lambda dice: (len(dice), dice)))))
    return tuple(tips)


def _leanest_totals(rules: Ruleset) -> dict[int, int]:
    """By dice in hand, the lowest running total at which a turn can have them."""
    leanest = {rules.dice: 0}
    for dice in range(rules.dice, 1, -1):
        for keep in keeps_by_roll(rules, Hand(dice))[0]:
            if dice in leanest and (left := dice - len(keep.dice)):
                running = leanest[dice] + keep.points
                leanest[left] = min(running, leanest.get(left, running))
    return leanest


def _exceptions(plan: Plan, hand: Hand, lowest: int) -> Iterator[tuple[KeepTip, Dice, float]]:
    """Each roll whose best keep is not its most points, with the dice of both keeps, and what it gains on average."""
    rules, rolls = plan.rules, rolls_for(plan.rules)
    keeps, ways = keeps_by_roll(rules, hand)
    steps = np.arange(lowest // rolls.unit, len(plan.worth) - rolls.gain.max())
    if not len(steps):
        return
    worths = [_worths(plan, steps + keep.points // rolls.unit, hand, keep) for keep in keeps]
    for choice, count in ways.items():
        if not choice or any(keeps[index].wins for index in choice):
            continue
        most, best = choice[-1], max(reversed(choice), key=lambda index: worths[index][0])
        gains = worths[best] - worths[most]
        if gains[0] > 1e-7:
            # The full set is rolled at 0 or else after hot dice, when so much is at stake that few tips hold.
            no_longer = rolls.unit * steps[gains <= 1e-7]
            first_roll = hand.dice == rules.dice and len(no_longer) > 0
            below = rolls.unit if first_roll else int(no_longer[0]) if len(no_longer) else None
            tip = KeepTip(hand.dice, (), keeps[best].dice, below, first_roll)
            both = Counter(keeps[most].dice) | Counter(keeps[best].dice)
            yield tip, rising(both.elements()), count / 6**hand.dice * float(gains[0])


def _worths(plan: Plan, steps: Ints, hand: Hand, keep: Keep) -> Floats:
    """Of having made this keep, for each running total that it might leave."""
    forced = must_roll(plan.rules, keep, hot=len(keep.dice) == hand.dice) is not None
    return np.asarray(plan.worth[steps, int(forced), rolls_for(plan.rules).hands[hand.after(plan.rules, keep)]])
