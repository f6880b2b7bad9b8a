"""What a set of dice is worth on the chart, and changing that."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

from scorekeeper.rules.combinations import PATTERNS, alike_points, combinations_in_play
from scorekeeper.rules.dice import FACES, Dice
from scorekeeper.rules.keeps import keep_table
from scorekeeper.rules.options import WIN, OwnValue, Ruleset

THREE_ONES = (1, 1, 1)
# The options that give the value of just one set of dice.
ONE_SET = {"three_ones": THREE_ONES, **{name: shapes[0] for name, shapes in PATTERNS.items() if len(shapes) == 1}}


def alike(count: int) -> list[Dice]:
    return [(face,) * count for face in FACES]


def usual_value(rules: Ruleset, dice: Dice) -> int:
    """What the options make of exactly these dice as one combination, or 0."""
    if len(set(dice)) == 1:
        return alike_points(rules, dice[0], len(dice))
    return next((int(rules[option]) for option, shapes in PATTERNS.items() if dice in shapes), 0)


def value_of(rules: Ruleset, dice: Dice) -> OwnValue:
    return dict(rules.own).get(dice, usual_value(rules, dice))


def worth_of(rules: Ruleset, dice: Dice) -> OwnValue:
    """The chart's figure: what a keep of exactly these dice scores, or 0 if they are no combination.

    It is more than the options make of them where a split beats that, as three 1s and a 1 can beat four of a kind.
    """
    own, keep = dict(rules.own).get(dice), keep_table(rules).get(dice)
    if own is not None:
        return keep.points if keep and own not in (0, WIN) else own  # An older game may split even these.
    return keep.points if keep and (usual_value(rules, dice) or len(keep.split) == 1) else 0


def exceptions(rules: Ruleset) -> list[Dice]:
    """The sets that the options' figures are not true of: those with an own value, and those that a split beats."""
    own, table = dict(rules.own), keep_table(rules)
    beaten = [each.dice for each in combinations_in_play(rules) if table[each.dice].points > each.points]
    return sorted({*own, *beaten}, key=lambda dice: (len(dice), dice))


def with_own(rules: Ruleset, own: Mapping[Dice, OwnValue]) -> Ruleset:
    return replace(rules, own=tuple(sorted(own.items(), key=lambda each: (len(each[0]), each[0]))))


def without_own(rules: Ruleset, *sets: Dice) -> Ruleset:
    return replace(rules, own=tuple(each for each in rules.own if each[0] not in sets))


def with_values(rules: Ruleset, values: Mapping[Dice, OwnValue]) -> Ruleset:
    """Each set is then worth exactly its figure. Smaller sets go first, since larger ones split into them."""
    options: dict[str, Any] = {name: values[dice] for name, dice in ONE_SET.items() if values.get(dice, WIN) != WIN}
    rules = without_own(replace(rules, **options), *values)
    for _, sets in groupby(sorted(values, key=len), key=len):
        own = {dice: values[dice] for dice in sets if worth_of(rules, dice) != values[dice]}
        rules = with_own(rules, dict(rules.own) | own)
    return rules
