"""What a phone sends. Its text is tidied and checked as a file's is, and the engine then judges it."""

from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, Any, TypeVar

import msgspec
from flask import request

from scorekeeper.errors import Unreadable
from scorekeeper.game.game import Game
from scorekeeper.game.log import ChangeRules, Correct, Entry, Rename, Setup, Undo
from scorekeeper.game.steps import Line
from scorekeeper.language import Message
from scorekeeper.notation.entries import CorrectJson, EntryJson, PlayJson, RenameJson, RulesJson, SetupJson, UndoJson
from scorekeeper.notation.names import clean_name, clean_names
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.notation.steps import read_call, read_steps

Json = dict[str, Any]
T = TypeVar("T")

_GARBLED = Message("Scorekeeper could not read what this phone sent. Reload the page.")
_LONGEST_STAMP = len("2026-08-14T20:15:00.000000+02:00")


class NewGame(msgspec.Struct):
    """The phone chooses its id, which makes sending it twice harmless."""

    id: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{12,16}\Z")]
    setup: SetupJson
    coach: bool = False


def sent(form: type[T]) -> T:
    try:
        return msgspec.json.decode(request.get_data(), type=form)
    except (ValueError, RecursionError):
        raise Unreadable(_GARBLED) from None


def read_setup(form: SetupJson) -> Setup:
    return Setup(read_rules(form.rules), clean_names(form.names), _stamp(form.date, date))


def read_entry(form: EntryJson, game: Game) -> Entry:
    match form:
        case PlayJson(_, player, steps, afresh):
            call = read_call(steps)
            line = Line("", (call,)) if call else Line(_player(game, player), read_steps(steps))
            return game.line_entry(line, afresh=afresh)
        case CorrectJson(number, steps, at):
            return Correct(number, read_steps(steps), _stamp(at, datetime))
        case RulesJson(rules, at):
            return ChangeRules(read_rules(rules), _stamp(at, datetime))
        case RenameJson(old, new):
            return Rename(_player(game, old), clean_name(new))
        case UndoJson():
            return Undo()


def _stamp(text: str, kind: type[date]) -> str:
    with suppress(ValueError):
        if len(text) <= _LONGEST_STAMP and text.isprintable() and kind.fromisoformat(text):
            return text
    raise Unreadable(_GARBLED)


def _player(game: Game, name: str) -> str:
    """A stored name is left as it is, since it may not be what tidying would make of it today."""
    return name if game.table.find(name) else clean_name(name)
