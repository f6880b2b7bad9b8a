"""Changing what dice are worth: one set, or a row of dice alike by a pattern.

Whatever the options can say is left to them, so that a ruleset holds as few own values as it can.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from scorekeeper.rules.combinations import PATTERNS, alike_points
from scorekeeper.rules.dice import FACES, Dice
from scorekeeper.rules.options import OPTIONS, WIN, OwnValue, Ruleset

THREE_ONES = (1, 1, 1)
FIXED_VALUES = {4: "four_of_a_kind", 5: "five_of_a_kind", 6: "six_of_a_kind"}


class Fill(StrEnum):
    """The patterns for a row of four or more alike."""

    SAME = auto()
    FACE_TIMES = auto()
    TRIPLE_PLUS = auto()
    DOUBLING = auto()
    WINNING = auto()
    NOTHING = auto()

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


def with_own(rules: Ruleset, own: Mapping[Dice, OwnValue]) -> Ruleset:
    return replace(rules, own=tuple(sorted(own.items(), key=lambda each: (len(each[0]), each[0]))))


def without_own(rules: Ruleset, *sets: Dice) -> Ruleset:
    return replace(rules, own=tuple(each for each in rules.own if each[0] not in sets))


def with_values(rules: Ruleset, values: Mapping[Dice, OwnValue]) -> Ruleset:
    if (three_ones := values.get(THREE_ONES, WIN)) != WIN:
        rules = replace(rules, three_ones=int(three_ones))
    rows = _rows_past_three(rules)
    rules = _with_exceptions(rules, {dice: value for dice, value in values.items() if dice not in rows})
    if values.keys().isdisjoint(rows):
        return rules
    wanted = {dice: values.get(dice, value_of(rules, dice)) for dice in rows}
    spellings = [rules, *(_by_extra_dice(rules, str(way), wanted) for way in OPTIONS["extra_dice"].choices or ())]
    return min((_with_exceptions(each, wanted) for each in spellings), key=lambda each: len(each.own))


def refilled(rules: Ruleset) -> Ruleset:
    """With four or more alike worth what `extra_dice` says. Dice that win still do."""
    return without_own(rules, *(dice for dice in _rows_past_three(rules) if value_of(rules, dice) != WIN))


def row_by_pattern(rules: Ruleset, count: int, pattern: Fill, number: int = 0) -> dict[Dice, OwnValue]:
    def points(face: int, alike: int) -> int:
        value = value_of(rules, (face,) * alike)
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
        }
        return by_pattern[pattern]

    return {dice: value(dice[0]) for dice in alike(count)}


def _rows_past_three(rules: Ruleset) -> list[Dice]:
    return [dice for count in range(4, rules.dice + 1) for dice in alike(count)]


def _with_exceptions(rules: Ruleset, values: Mapping[Dice, OwnValue]) -> Ruleset:
    """Smaller sets go first, since `add` and `double` build on a triple's own value."""
    for dice in sorted(values, key=len):
        rules = without_own(rules, dice)
        if values[dice] != usual_value(rules, dice):
            rules = with_own(rules, {**dict(rules.own), dice: values[dice]})
    return rules


def _by_extra_dice(rules: Ruleset, way: str, wanted: Mapping[Dice, OwnValue]) -> Ruleset:
    """Fixed values are those that most of each row has."""
    options: dict[str, Any] = {"extra_dice": way}
    for count, option in FIXED_VALUES.items() if way == "flat" else ():
        row = Counter(value for dice, value in wanted.items() if len(dice) == count and value != WIN)
        for value, times in row.items():
            if times > len(FACES) / 2:
                options[option] = value
    return replace(rules, **options)
