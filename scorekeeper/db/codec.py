"""Set-ups, entries and listings as the JSON that the database holds."""

import json
from functools import lru_cache
from typing import Any

from scorekeeper.game.game import Game
from scorekeeper.game.listing import Listing
from scorekeeper.game.log import ChangeRules, Correct, Enter, Entry, Rename, Setup, Undo
from scorekeeper.game.steps import Steps
from scorekeeper.game.tally import Tally
from scorekeeper.notation.rulesets import read_rules, write_rules
from scorekeeper.notation.steps import read_call, read_steps, write_steps

# How `write_entry` begins a play, for SQLite's GLOB.
PLAY_PATTERN = '{"kind":"play","number":*,"player":"*","steps":"*'


def _dump(**values: Any) -> str:
    return json.dumps(values, ensure_ascii=False, separators=(",", ":"))


def write_setup(setup: Setup) -> str:
    # Every option is spelled out, so that no later change to a preset can rescore the game.
    return _dump(rules=write_rules(setup.rules, whole=True), names=setup.names, date=setup.date)


def read_setup(text: str) -> Setup:
    values = json.loads(text)
    return Setup(read_rules(values["rules"]), tuple(values["names"]), values["date"])


def write_entry(entry: Entry) -> str:
    match entry:
        case Enter(number, player, steps, afresh):
            return _dump(kind="play", number=number, player=player, steps=write_steps(steps), afresh=afresh)
        case Correct(number, steps, was, at):
            return _dump(kind="correct", number=number, steps=write_steps(steps), was=was, at=at)
        case ChangeRules(rules, at):
            return _dump(kind="rules", rules=write_rules(rules, whole=True), at=at)
        case Rename(old, new):
            return _dump(kind="rename", old=old, new=new)
        case Undo():
            return _dump(kind="undo")


def read_entry(text: str) -> Entry:
    values = json.loads(text)
    match values["kind"]:
        case "play":
            return Enter(values["number"], values["player"], _steps(values["steps"]), values.get("afresh", False))
        case "correct":
            return Correct(values["number"], _steps(values["steps"]), values["was"], values["at"])
        case "rules":
            return ChangeRules(read_rules(values["rules"]), values["at"])
        case "rename":
            return Rename(values["old"], values["new"])
        case "undo":
            return Undo()
    raise KeyError(values["kind"])


@lru_cache(maxsize=4096)
def _steps(text: str) -> Steps:
    return (call,) if (call := read_call(text)) else read_steps(text)


def write_listing(game: Game) -> str:
    totals = {player.name: player.total for player in game.table.players}
    return _dump(date=game.setup.date, totals=totals, winners=game.table.winners, tallies=game.tallies)


def read_listing(game_id: str, text: str) -> Listing:
    values = json.loads(text)
    tallies = {name: Tally(*tally) for name, tally in values["tallies"].items()}
    return Listing(game_id, values["date"], values["totals"], values["winners"], tallies)
