"""The sheets as HTML. The same page becomes the PDF or, given a stylesheet's address, prints from a browser."""

from collections.abc import Sequence
from functools import cache, partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from scorekeeper.game.game import Game
from scorekeeper.paths import TEMPLATES
from scorekeeper.reports.sheet import lay_out
from scorekeeper.rules.options import Ruleset
from scorekeeper.sheets.dice import on_paper, pictured
from scorekeeper.sheets.vocabulary import teach

PAPERS = {"letter": "Letter", "a4": "A4"}
COLUMNS = 6
ROUNDS = 20


@cache
def _environment() -> Environment:
    environment = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined)
    teach(environment)
    environment.globals.update(pictured=partial(pictured, on_paper), ROUNDS=ROUNDS, stylesheet="", notice="")
    return environment


def _in_sixes(names: Sequence[str]) -> list[list[str]]:
    """A seventh player starts another sheet."""
    return [[*names[first:], *[""] * COLUMNS][:COLUMNS] for first in range(0, len(names) or 1, COLUMNS)]


def blank_page(rules: Ruleset, paper: str, names: Sequence[str], *, how_to_play: bool, **browser: str) -> str:
    template = _environment().get_template("sheets/blank.html")
    return template.render(rules=rules, paper=paper, groups=_in_sixes(names), how_to_play=how_to_play, **browser)


def filled_page(game: Game, paper: str, *, record: bool, **browser: str) -> str:
    sheet = lay_out(game)
    template = _environment().get_template("sheets/filled.html")
    groups = _in_sixes(sheet.names)
    return template.render(
        game=game, rules=game.rules, sheet=sheet, paper=paper, groups=groups, record=record, **browser
    )
