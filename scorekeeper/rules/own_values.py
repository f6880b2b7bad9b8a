"""Changing what dice are worth: one set, or a row of dice alike by a pattern.

A figure that is typed for a set becomes an own value, which no split can beat and no later answer moves.
"""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum, auto
from itertools import groupby
from typing import Any

from scorekeeper.rules.combinations import PATTERNS, alike_points, combinations_in_play
from scorekeeper.rules.dice import FACES, Dice
from scorekeeper.rules.keeps import keep_table
from scorekeeper.rules.options import WIN, OwnValue, Ruleset

THREE_ONES = (1, 1, 1)
# The options that give the value of just one set of dice.
ONE_SET = {"three_ones": THREE_ONES, **{name: shapes[0] for name, shapes in PATTERNS.items() if len(shapes) == 1}}
FIXED_VALUES = {4: "four_of_a_kind", 5: "five_of_a_kind", 6: "six_of_a_kind"}


class Fill(StrEnum):
    """The patterns for a row of four or more alike."""

    SAME = auto()
    FACE_TIMES = auto()
    TRIPLE_PLUS = auto()
    DOUBLING = auto()
    WINNING = auto()
    NOTHING = auto()
    USUAL = auto()

    @property
    def takes_a_number(self) -> bool:
        return self in (Fill.SAME, Fill.FACE_TIMES, Fill.TRIPLE_PLUS)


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


def with_typed(rules: Ruleset, values: Mapping[Dice, OwnValue]) -> Ruleset:
    """Each figure is kept even where the options give it just now, unless an option is the figure of that one set."""
    rules = with_values(replace(rules, split_own_values=False), values)
    typed = {dice: value for dice, value in values.items() if value and dice not in ONE_SET.values()}
    return with_own(rules, dict(rules.own) | typed)


def with_row(rules: Ruleset, row: Mapping[Dice, OwnValue]) -> Ruleset:
    """One figure for a whole row is its fixed value, if that is in use and sets no other row."""
    count, (value, *others) = len(next(iter(row))), set(row.values())
    if rules.extra_dice == "flat" and value != WIN and not others and (count < 6 or count == rules.dice == 6):
        option: dict[str, Any] = {FIXED_VALUES[count]: value}
        rules = replace(rules, **option)
    return with_values(replace(rules, split_own_values=False), row)


def within_the_full_set(rules: Ruleset) -> Ruleset:
    """Without the combinations that have more dice than can be rolled."""
    gone: dict[str, Any] = {name: 0 for name, (dice, *_) in PATTERNS.items() if len(dice) > rules.dice}
    return without_own(replace(rules, **gone), *(dice for dice, _ in rules.own if len(dice) > rules.dice))


def row_by_pattern(rules: Ruleset, count: int, pattern: Fill, number: int = 0) -> dict[Dice, OwnValue]:
    def points(face: int, alike: int) -> int:
        value = worth_of(rules, (face,) * alike)
        return 0 if value == WIN else int(value)

    def value(face: int) -> OwnValue:
        # A table whose three 1s beat three 6s counts a 1 as ten.
        pips = 10 if face == 1 and points(1, 3) > points(6, 3) else face
        by_pattern: dict[Fill, OwnValue] = {
            Fill.SAME: number,
            Fill.FACE_TIMES: pips * number,
            Fill.TRIPLE_PLUS: points(face, 3) + number,
            Fill.DOUBLING: 2 * points(face, count - 1),
            Fill.WINNING: WIN,
            Fill.NOTHING: 0,
            Fill.USUAL: worth_of(without_own(rules, *alike(count)), (face,) * count),
        }
        return by_pattern[pattern]

    return {dice: value(dice[0]) for dice in alike(count)}
