"""A ruleset as text, such as "boxed, opening=1000", and the checks that every ruleset passes on its way in."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scorekeeper.errors import Unreadable
from scorekeeper.rules.options import OPTIONS, Ruleset
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.words import figure, quoted, unknown

MAX_LENGTH = 2000
_NEED_SIX_DICE = ("straight", "three_pairs", "four_and_pair", "two_triplets")
# A comma before a digit belongs to a number, as in target=5,000.
_BETWEEN_OPTIONS = re.compile(r";|,(?!\d)")
_BEFORE_AN_OPTION = re.compile(r" (?=[\w-]+ ?=)")


def read_rules(text: str) -> Ruleset:
    if len(text) > MAX_LENGTH:
        raise Unreadable(f"The rules are too long. They can have {MAX_LENGTH:,} characters at most.")
    parts = [word for part in _BETWEEN_OPTIONS.split(text) for word in _split(" ".join(part.split()))]
    preset = parts.pop(0) if parts and "=" not in parts[0] else "traditional"
    changes: dict[str, str] = {}
    for part in parts:
        word, equals, value = (piece.strip() for piece in part.partition("="))
        name = _option_name(word)
        if name not in OPTIONS:
            raise Unreadable(unknown(word, "an option", OPTIONS))
        if not equals:
            raise Unreadable(f"{quoted(word)} needs a value. Write {name}=… with the value after it.")
        if changes.setdefault(name, value) != value:
            raise Unreadable(f"{name} is given twice, with different values. Remove one.")
    try:
        return change_rules(read_preset(preset), changes)
    except Unreadable as error:
        raise Unreadable(f"{error.field}: {error.message}" if error.field else error.message) from None


def _split(part: str) -> list[str]:
    """Options may be set apart by a space alone, and an option's own name may hold spaces."""
    if part.count("=") == 1 and _option_name(part.partition("=")[0]) in OPTIONS:
        return [part]
    return [word for word in _BEFORE_AN_OPTION.split(part) if word]


def _option_name(word: str) -> str:
    return re.sub(r"[ -]", "_", word.strip().casefold())


def read_preset(word: str) -> Ruleset:
    name = re.sub(r"[ _]", "-", word.casefold())
    if name not in PRESETS:
        raise Unreadable(unknown(word, "a preset", PRESETS))
    return PRESETS[name].rules


def change_rules(rules: Ruleset, changes: Mapping[str, str]) -> Ruleset:
    """Apply options as they were typed, and refuse a ruleset that cannot be played."""
    values: dict[str, Any] = {name: OPTIONS[name].read(text) for name, text in changes.items()}
    rules = replace(rules, **values)
    for name in _NEED_SIX_DICE:
        if rules.dice < 6 and rules[name]:
            raise Unreadable(f"{OPTIONS[name].label} needs six dice. Set it to 0, or play with more dice.", field=name)
    return rules


def changed_options(rules: Ruleset) -> list[str]:
    preset = PRESETS[rules.preset].rules
    return [name for name in OPTIONS if rules[name] != preset[name]]


def write_rules(rules: Ruleset, *, whole: bool = False) -> str:
    """The preset and what differs from it or, if `whole`, every option."""
    names = OPTIONS if whole else changed_options(rules)
    return ", ".join([rules.preset, *(f"{name}={OPTIONS[name].write(rules[name])}" for name in names)])


def warnings(rules: Ruleset) -> list[str]:
    """What is known to play badly, though it is allowed."""
    found = []
    if rules.carry_on_farkle and rules.farkle_penalty:
        found.append("Carrying on after a farkle forces risky rolls on players, so the penalty will strike often.")
    if rules.exact and (rules.roll_hot_dice or rules.roll_after_triple):
        found.append("With an exact finish, a must-roll rule can force a player to roll past a winning total.")
    if rules.opening > rules.target:
        found.append(f"The opening, {figure(rules.opening)}, is above the target, {figure(rules.target)}.")
    return found
