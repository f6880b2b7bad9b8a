"""Rulesets that cannot be played as written, and those known to play badly."""

from collections.abc import Iterator
from enum import StrEnum, auto

from scorekeeper.facts import Fact
from scorekeeper.rules.combinations import PATTERNS, combinations_in_play, unit
from scorekeeper.rules.keeps import bonus_rolls, keep_table
from scorekeeper.rules.options import OPTIONS, SCORING, Ruleset


class Flaw(StrEnum):
    OFF_THE_UNIT = auto()
    NEEDS_SIX_DICE = auto()
    OWN_VALUE_TOO_LARGE = auto()
    LOSING_BANKS_WHILE_SUBTRACTING = auto()
    EMPTY_CHART = auto()

    CARRY_ON_WITH_PENALTY = auto()
    EXACT_WITH_MUST_ROLL = auto()
    OPENING_ABOVE_TARGET = auto()
    NOTHING_TO_ADD = auto()


def off_the_unit(points: int, step: int) -> Fact:
    lower = points - points % step
    return Fact(Flaw.OFF_THE_UNIT, points=points, unit=step, lower=lower, higher=lower + step)


def conflicts(rules: Ruleset) -> Iterator[tuple[str, Fact]]:
    """Each with the option at fault, or `own` for the own values."""
    for name, option in OPTIONS.items():
        if option.kind == "points" and option.group != SCORING and int(rules[name]) % unit(rules):
            yield name, off_the_unit(int(rules[name]), unit(rules))
    for name, (dice, *_) in PATTERNS.items():
        if rules[name] and len(dice) > rules.dice:
            yield name, Fact(Flaw.NEEDS_SIX_DICE, option=name)
    for dice, _ in rules.own:
        if len(dice) > rules.dice:
            yield "own", Fact(Flaw.OWN_VALUE_TOO_LARGE, dice=dice, full_set=rules.dice)
    if rules.ends_by == "exact_subtract" and rules.penalty_takes == "last_bank":
        yield "penalty_takes", Fact(Flaw.LOSING_BANKS_WHILE_SUBTRACTING)
    if rules.ends_by == "exact_subtract" and rules.knock_back:
        yield "knock_back", Fact(Flaw.LOSING_BANKS_WHILE_SUBTRACTING)
    if not any(each.points for each in combinations_in_play(rules)) and not bonus_rolls(rules):
        yield "own", Fact(Flaw.EMPTY_CHART)


def warnings(rules: Ruleset) -> Iterator[Fact]:
    if rules.carry_on_farkle and rules.has_penalty:
        yield Fact(Flaw.CARRY_ON_WITH_PENALTY)
    if rules.exact and (rules.roll_hot_dice or rules.roll_after_triple or rules.roll_after_five):
        yield Fact(Flaw.EXACT_WITH_MUST_ROLL)
    if rules.opening > rules.target and rules.has_target:
        yield Fact(Flaw.OPENING_ABOVE_TARGET, opening=rules.opening, target=rules.target)
    if rules.add_to_triple and not _more_alike_score_extra(rules):
        yield Fact(Flaw.NOTHING_TO_ADD)


def _more_alike_score_extra(rules: Ruleset) -> bool:
    """Whether any four or more alike are one combination, worth more than three of them."""
    points = {dice: keep.points for dice, keep in keep_table(rules).items()}
    more_alike = (each for each in combinations_in_play(rules) if len(each.dice) > 3 and len(set(each.dice)) == 1)
    return any(each.points > points.get(each.dice[:3], 0) for each in more_alike)
