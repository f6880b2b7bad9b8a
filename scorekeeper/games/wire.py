"""Rules, set-ups and entries as JSON. A phone is sent values; it sends text, which is read as a file's is."""

import re
from contextlib import suppress
from dataclasses import asdict
from datetime import date, datetime
from functools import lru_cache
from typing import Any, TypeVar

from flask.json.provider import DefaultJSONProvider

from scorekeeper.errors import Unreadable
from scorekeeper.game.game import Game
from scorekeeper.game.limits import MAX_REASON
from scorekeeper.game.log import ChangeRules, Correct, Enter, Entry, Rename, Setup, Undo
from scorekeeper.game.steps import Adjust, Bank, Joins, Kept, Line, PlayOn, Rolled, Step, Total, Word
from scorekeeper.notation.figures import packed
from scorekeeper.notation.names import clean_name, clean_names, clean_text
from scorekeeper.notation.rulesets import read_rules, write_rules
from scorekeeper.notation.steps import read_call, read_steps
from scorekeeper.rules.keeps import as_first_scored
from scorekeeper.rules.options import OPTIONS, Ruleset
from scorekeeper.words.odds import left_out_words
from scorekeeper.words.rules import chart, rule_templates, title

Json = dict[str, Any]
T = TypeVar("T")

_GARBLED = "Scorekeeper could not read what this phone sent. Reload the page."
# JSON can spell half of a character, or a number of any size. SQLite can take neither.
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_LARGEST = 2**53
_LONGEST_STAMP = len("2026-08-14T20:15:00.000000+02:00")


class JsonReader(DefaultJSONProvider):
    def loads(self, s: str | bytes, **kwargs: Any) -> Any:
        try:
            return super().loads(s, **kwargs)
        except RecursionError:  # Flask takes only a ValueError to mean that the JSON is bad.
            raise ValueError("The JSON is nested too deeply.") from None


@lru_cache(maxsize=64)
def rules_json(rules: Ruleset) -> Json:
    return {
        **{name: rules[name] for name in OPTIONS},
        "own": {packed(dice): value for dice, value in rules.own},
        "until_the_bell": rules.until_the_bell,
        "other_rules": rules.other_rules,
        "text": write_rules(rules),
        "title": title(rules),
        "chart": [(row.name, packed(row.example), row.worth) for row in chart(rules)],
        "says": [*rule_templates(rules, of_the_finish=False), *rule_templates(rules, of_the_finish=True)],
        "left_out": left_out_words(rules),
        **({"for_a_new_game": rules_json(rules.for_a_new_game)} if rules.split_own_values else {}),
    }


def setup_json(setup: Setup) -> Json:
    return {"rules": rules_json(setup.rules), "names": setup.names, "date": setup.date}


def step_json(step: Step) -> Json:
    match step:
        case Rolled(dice):
            return {"kind": "roll", "dice": packed(dice)}
        case Kept(dice):
            return {"kind": "keep", "dice": packed(dice)}
        case Bank():
            return {"kind": "bank"}
        case Total() | Adjust() | Joins():
            return {"kind": type(step).__name__.lower(), **asdict(step)}
        case PlayOn(players):
            return {"kind": "play on", "players": list(players)}
        case Word():
            return {"kind": step.value}


def entry_json(entry_id: str, entry: Entry) -> Json:
    values: Json
    match entry:
        case Enter(number, player, steps, afresh):
            values = {"kind": "play", "number": number, "player": player, "afresh": afresh}
            values["steps"] = [step_json(step) for step in steps]
        case Correct(number, steps, was, at):
            values = {"kind": "correct", "number": number, "was": was, "at": at}
            values["steps"] = [step_json(step) for step in steps]
        case ChangeRules(rules, at):
            values = {"kind": "rules", "rules": rules_json(rules), "at": at}
        case Rename(old, new):
            values = {"kind": "rename", "old": old, "new": new}
        case Undo():
            values = {"kind": "undo"}
    return {"id": entry_id, **values}


def field(values: object, name: str, kind: type[T], default: T | None = None) -> T:
    return _checked(values.get(name, default) if isinstance(values, dict) else None, kind)


def texts(values: object, name: str) -> list[str]:
    return [_checked(item, str) for item in field(values, name, list, [])]


def _checked(value: object, kind: type[T]) -> T:
    unfit = _HALF_A_CHARACTER.search(value) if type(value) is str else type(value) is int and abs(value) > _LARGEST
    if unfit or type(value) is not kind:
        raise Unreadable(_GARBLED)
    return value


def _stamp(values: object, name: str, kind: type[date]) -> str:
    text = field(values, name, str)
    with suppress(ValueError):
        if len(text) <= _LONGEST_STAMP and text.isprintable() and kind.fromisoformat(text):
            return text
    raise Unreadable(_GARBLED)


def _rules(values: object) -> Ruleset:
    """A phone that is still on an earlier release splits own values, and does not say so."""
    rules = read_rules(field(values, "rules", str))
    return as_first_scored(rules) if field(values, "split_own_values", bool, True) else rules


def read_setup(values: object) -> Setup:
    names = clean_names(texts(values, "names"))
    if not names:
        raise Unreadable(_GARBLED)
    return Setup(_rules(values), names, _stamp(values, "date", date))


def read_entry(values: object, game: Game) -> Entry:
    """The engine then judges it, as it does any entry."""
    match field(values, "kind", str):
        case "play":
            return game.line_entry(_read_line(values, game), afresh=field(values, "afresh", bool, False))
        case "correct":
            was = clean_text(field(values, "was", str), "score", MAX_REASON)
            steps = read_steps(field(values, "steps", str))
            return Correct(field(values, "number", int), steps, was, _stamp(values, "at", datetime))
        case "rules":
            return ChangeRules(_rules(values), _stamp(values, "at", datetime))
        case "rename":
            return Rename(_player(game, field(values, "old", str)), clean_name(field(values, "new", str)))
        case "undo":
            return Undo()
    raise Unreadable(_GARBLED)


def _read_line(values: object, game: Game) -> Line:
    text, player = field(values, "steps", str), field(values, "player", str)
    if call := read_call(text):
        return Line("", (call,))
    return Line(_player(game, player), read_steps(text))


def _player(game: Game, name: str) -> str:
    """A stored name is left as it is, since it may not be what tidying would make of it today."""
    return name if game.table.find(name) else clean_name(name)


def read_game_id(body: object) -> str:
    game_id = field(body, "id", str)
    if not re.fullmatch("[0-9a-f]{12,16}", game_id):
        raise Unreadable("A game’s id has 12 to 16 hexadecimal digits.")
    return game_id
