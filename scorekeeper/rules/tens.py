"""Scoring in tens, as in Poland: the same game with a nought off every figure."""

from dataclasses import replace
from typing import Any

from scorekeeper.rules.dice import Dice
from scorekeeper.rules.options import OPTIONS, STEP, WIN, OwnValue, Ruleset
from scorekeeper.rules.own_values import THREE_ONES, alike, usual_value, value_of, with_own, with_values, worth_of

# The values that no option gives, so that only own values can change them.
_FIXED = [(1,), (5,), *(dice for dice in alike(3) if dice != THREE_ONES)]


def scores_in_tens(rules: Ruleset) -> bool:
    """Most of the fixed values decide it, so that changing one does not change the answer."""
    return sum(value_of(rules, dice) == usual_value(rules, dice) // 10 for dice in _FIXED) > len(_FIXED) / 2


def in_tens(rules: Ruleset) -> Ruleset:
    """A figure that does not divide goes to the nearest that can be scored."""

    def points(old: int) -> int:
        return old and STEP * max(1, round(old / 10 / STEP))

    options: dict[str, Any] = {
        name: points(int(rules[name])) for name, option in OPTIONS.items() if option.kind == "points"
    }

    def figure(dice: Dice) -> OwnValue:
        value = worth_of(rules, dice)
        return WIN if value == WIN else points(int(value))

    scaled = with_own(replace(rules, **options), {dice: figure(dice) for dice, _ in rules.own})
    scaled = with_values(scaled, {dice: figure(dice) for dice in _FIXED})
    # Doubling builds on a triple's value and not on a split that beats it, so the rows below are set too.
    beaten = {dice for each in (rules, scaled) for dice in _FIXED if worth_of(each, dice) != value_of(each, dice)}
    below = [dice[:1] * count for dice in beaten for count in range(4, rules.dice + 1)]
    return with_values(scaled, {dice: figure(dice) for dice in below})
