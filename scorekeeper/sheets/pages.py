"""The sheets as HTML. The same page becomes the PDF or, given a stylesheet's address, prints from a browser."""

from collections.abc import Iterable, Sequence
from functools import cache
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from scorekeeper.game.game import Game
from scorekeeper.game.sheet import lay_out
from scorekeeper.paths import TEMPLATES
from scorekeeper.rules.options import Ruleset
from scorekeeper.sheets.vocabulary import teach

PAPERS = {"letter": "Letter", "a4": "A4"}
COLUMNS = 6
ROUNDS = 20
# Cells of a three-by-three grid.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


@cache
def _die(face: int) -> Markup:
    pips = "".join(f"<circle cx='{6 + cell % 3 * 5}' cy='{6 + cell // 3 * 5}' r='2.1'/>" for cell in _PIPS[face])
    outline = "<rect x='.7' y='.7' width='20.6' height='20.6' rx='4' fill='none' stroke='#000' stroke-width='1.2'/>"
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 22 22'>{outline}{pips}</svg>"
    return Markup('<img class="die" alt="{}" src="data:image/svg+xml,{}">').format(face, quote(svg))


def _pictured(dice: Iterable[int]) -> Markup:
    return Markup("").join(map(_die, dice))


@cache
def _environment() -> Environment:
    environment = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined)
    teach(environment)
    environment.globals.update(pictured=_pictured, ROUNDS=ROUNDS, stylesheet="", notice="")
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
