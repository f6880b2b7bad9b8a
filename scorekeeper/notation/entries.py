"""Set-ups and entries have one JSON form, for the database, the wire, a phone's storage and a saved scorebook alike.

In it, steps and rules are spelled as in a game file. Every option is spelled out, so that no later change to a preset
can rescore a game.
"""

from functools import lru_cache
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from scorekeeper.game.log import ChangeRules, Correct, Enter, Entry, Rename, Setup, Undo
from scorekeeper.game.steps import Steps
from scorekeeper.notation.rulesets import read_rules, write_rules
from scorekeeper.notation.steps import read_call, read_steps, write_steps

EntryId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,40}\Z")]


class SetupJson(Struct):
    rules: str
    names: Annotated[tuple[str, ...], Meta(min_length=1)]
    date: str


class _Logged(Struct, tag_field="kind", kw_only=True):
    """The database has a column for the id, and keeps entries in order. A phone names the entry that each follows."""

    id: EntryId | UnsetType = UNSET
    after: str | UnsetType = UNSET


class PlayJson(_Logged, tag="play"):
    number: int
    player: str
    steps: str
    afresh: bool = False


class CorrectJson(_Logged, tag="correct"):
    number: int
    steps: str
    at: str


class RulesJson(_Logged, tag="rules"):
    rules: str
    at: str


class RenameJson(_Logged, tag="rename"):
    old: str
    new: str


class UndoJson(_Logged, tag="undo"):
    target: str | UnsetType = UNSET


EntryJson = PlayJson | CorrectJson | RulesJson | RenameJson | UndoJson


def setup_json(setup: Setup) -> SetupJson:
    return SetupJson(write_rules(setup.rules, whole=True), setup.names, setup.date)


def setup_from(form: SetupJson) -> Setup:
    return Setup(read_rules(form.rules), form.names, form.date)


def entry_json(entry: Entry) -> EntryJson:
    match entry:
        case Enter(number, player, steps, afresh):
            return PlayJson(number, player, write_steps(steps), afresh)
        case Correct(number, steps, at):
            return CorrectJson(number, write_steps(steps), at)
        case ChangeRules(rules, at):
            return RulesJson(write_rules(rules, whole=True), at)
        case Rename(old, new):
            return RenameJson(old, new)
        case Undo():
            return UndoJson()


def entry_from(form: EntryJson) -> Entry:
    match form:
        case PlayJson(number, player, steps, afresh):
            return Enter(number, player, _steps(steps), afresh)
        case CorrectJson(number, steps, at):
            return Correct(number, _steps(steps), at)
        case RulesJson(rules, at):
            return ChangeRules(read_rules(rules), at)
        case RenameJson(old, new):
            return Rename(old, new)
        case UndoJson():
            return Undo()


@lru_cache(maxsize=4096)
def _steps(text: str) -> Steps:
    return (call,) if (call := read_call(text)) else read_steps(text)
