"""A ruleset as text, such as "boxed, opening=1000, 3333=900", and the checks that each one passes on its way in."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_NAME
from scorekeeper.notation.figures import packed, read_dice, read_points
from scorekeeper.notation.names import QUOTED, clean_text, quote, unquote
from scorekeeper.rules.conflicts import Flaw, conflicts, off_the_unit
from scorekeeper.rules.dice import Dice, rising
from scorekeeper.rules.options import (
    BELL,
    MAX_OWN_VALUES,
    MAX_POINTS,
    OPTIONS,
    SCORING,
    STEP,
    WIN,
    Option,
    OwnValue,
    Ruleset,
    Value,
)
from scorekeeper.rules.own_values import with_own
from scorekeeper.rules.presets import PRESETS, changed_options
from scorekeeper.words.formats import advice_on, tr
from scorekeeper.words.sentences import cause_of, say

# Four times the longest that the other limits allow, so that whatever is written can be read back.
MAX_LENGTH = 20_000
MAX_OTHER_RULES = 6
MAX_OTHER_RULE = 160
# A comma before a digit belongs to a number, as in target=5,000, unless those digits are dice being given a value.
_BETWEEN_OPTIONS = re.compile(r";|,(?!\d)|,(?=\d+\s*=)")
_BEFORE_AN_OPTION = re.compile(r" (?=[\w-]+ ?=)")
_TEXT = re.compile(rf"\b(name|other[ _-]rule)\s*=\s*(?:{QUOTED.pattern})", re.IGNORECASE)
_ALSO_SPELT = {"true": "yes", "on": "yes", "false": "no", "off": "no"}


class Unplayable(Unreadable):
    """Everything that is wrong with a ruleset at once, by option. An own value is under its dice, or under `own`."""

    def __init__(self, problems: Mapping[str, str]) -> None:
        super().__init__(
            " ".join(tr("{option}: {problem}", option=name, problem=said) for name, said in problems.items())
        )
        self.problems = problems


def read_rules(text: str) -> Ruleset:
    if len(text) > MAX_LENGTH:
        raise Unreadable(tr("The rules are too long. They can have {most} characters at most.", most=MAX_LENGTH))
    texts = [(_option_name(found[1]), unquote(found[2], found[3])) for found in _TEXT.finditer(text)]
    parts = [word for part in _BETWEEN_OPTIONS.split(_TEXT.sub(";", text)) for word in _split(" ".join(part.split()))]
    preset = read_preset(parts.pop(0) if parts and "=" not in parts[0] else "traditional")
    changes: dict[str, str] = {}
    for part in parts:
        name, value = _read_change(part)
        if changes.setdefault(name, value) != value:
            raise Unreadable(tr("{option} is given twice, with different values. Remove one.", option=name))
    rules = with_other_rules(change_rules(preset, changes), (value for key, value in texts if key == "other_rule"))
    return named(rules, dict(texts).get("name", ""))


def _split(part: str) -> list[str]:
    """Options may be set apart by a space alone, and an option's own name may hold spaces."""
    if part.count("=") == 1 and _option_name(part.partition("=")[0]) in OPTIONS:
        return [part]
    return [word for word in _BEFORE_AN_OPTION.split(part) if word]


def _option_name(word: str) -> str:
    return re.sub(r"[ -]", "_", word.strip().casefold())


def _read_change(part: str) -> tuple[str, str]:
    word, equals, value = (piece.strip() for piece in part.partition("="))
    name = _option_name(word)
    if name in ("name", "other_rule"):
        raise Unreadable(
            tr('Put the text after {option}= in double quotes, like {option}="Gran’s rules".', option=name)
        )
    if re.fullmatch(r"[\d -]+", word):
        if not (equals and word.isdecimal()):
            raise Unreadable(
                tr("{text:quoted} is not an option. Give dice a value with no spaces, like 3333=900.", text=part)
            )
        return packed(rising(read_dice(word))), value
    if name not in OPTIONS:
        raise Unreadable(tr("{text:quoted} is not an option. {advice}", text=word, advice=advice_on(word, OPTIONS)))
    if not equals:
        raise Unreadable(
            tr("{text:quoted} needs a value. Write {option}=… with the value after it.", text=word, option=name)
        )
    return name, value


def read_preset(word: str) -> Ruleset:
    name = re.sub(r"[ _]", "-", word.casefold())
    if name not in PRESETS:
        raise Unreadable(tr("{text:quoted} is not a preset. {advice}", text=word, advice=advice_on(word, PRESETS)))
    return PRESETS[name].rules


def read_option(option: Option, text: str) -> Value:
    """Whether a figure fits the unit depends on the whole chart, so that is left to `change_rules`."""
    if option.choices:
        spellings = {option.write(value): value for value in option.choices}
        word = "_".join(text.casefold().replace("-", " ").split())
        word = _ALSO_SPELT.get(word, word)
        if word not in spellings:
            raise Unreadable(
                tr("{text:quoted} is not one of its choices. {advice}", text=text, advice=advice_on(text, spellings))
            )
        return spellings[word]
    if option.kind == "count" and not text.strip().isdecimal():  # It is no number of points, so is not called one.
        raise _out_of_range(option.least, option.most)
    return _read_figure(text, option.least, option.most, STEP if option.group == SCORING else 1)


def _read_rounds(text: str) -> dict[str, Value]:
    bell = text.strip().casefold() == BELL
    return {"rounds": 0 if bell else read_option(OPTIONS["rounds"], text), "until_the_bell": bell}


def read_own_value(text: str) -> OwnValue:
    return WIN if text.strip().casefold() in ("win", "wins") else _read_figure(text, 0, MAX_POINTS, STEP)


def _read_figure(text: str, least: int, most: int, step: int) -> int:
    points = read_points(text)
    if not least <= points <= most:
        raise _out_of_range(least, most)
    if points % step:
        raise Unreadable(off_the_unit(points, step))
    return points


def _out_of_range(least: int, most: int) -> Unreadable:
    return Unreadable(tr("Use a number from {least} to {most}.", least=least, most=most))


def change_rules(rules: Ruleset, changes: Mapping[str, str]) -> Ruleset:
    """Apply options and own values as they were typed. Rules that change are no longer those that had the name."""
    problems: dict[str, str] = {}
    values: dict[str, Any] = {}
    own: dict[Dice, OwnValue] = dict(rules.own)
    for name, text in changes.items():
        try:
            if name == "rounds":
                values |= _read_rounds(text)
            elif name in OPTIONS:
                values[name] = read_option(OPTIONS[name], text)
            else:
                own[rising(read_dice(name))] = read_own_value(text)
        except Unreadable as error:
            problems[name] = cause_of(error)
    if len(own) > MAX_OWN_VALUES:
        raise Unplayable(
            {"own": tr("A ruleset can give {most} sets of dice their own value at most.", most=MAX_OWN_VALUES)}
        )
    changed = with_own(replace(rules, **values), own)
    if problems := _conflicts_in_words(changed) | problems:
        raise Unplayable(problems)
    return rules if changed == rules else changed.unnamed


def _conflicts_in_words(rules: Ruleset) -> dict[str, str]:
    """By option, or by its dice for an own value."""
    return {
        packed(conflict["dice"]) if conflict.code is Flaw.OWN_VALUE_TOO_LARGE else name: say(conflict)
        for name, conflict in conflicts(rules)
    }


def named(rules: Ruleset, name: str) -> Ruleset:
    return replace(rules, name=clean_text(name, "name", MAX_NAME) if name.strip() else "")


def with_other_rules(rules: Ruleset, lines: Iterable[str]) -> Ruleset:
    other_rules = tuple(clean_text(line, "rule", MAX_OTHER_RULE) for line in lines if line.strip())
    if len(other_rules) > MAX_OTHER_RULES:
        raise Unreadable(tr("A ruleset can have {most} other rules at most, one a line.", most=MAX_OTHER_RULES))
    return replace(rules, other_rules=other_rules)


def write_rules(rules: Ruleset, *, whole: bool = False) -> str:
    """The preset and what differs from it or, if `whole`, every option."""
    options = [f"{name}={rules.written(name)}" for name in (OPTIONS if whole else changed_options(rules))]
    own = [f"{packed(dice)}={value}" for dice, value in rules.own]
    other_rules = [f"other_rule={quote(line)}" for line in rules.other_rules]
    name = [f"name={quote(rules.name)}"] if rules.name else []
    return ", ".join([rules.preset, *options, *own, *other_rules, *name])
