"""The sheets as HTML. The same page becomes the PDF or, with a browser's controls, prints from there."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from scorekeeper.game.game import Game
from scorekeeper.odds.results import Strategy
from scorekeeper.paths import TEMPLATES
from scorekeeper.printing import blank, cards, filled
from scorekeeper.printing.paper import is_pictured, rules_in_force, scores_widening
from scorekeeper.printing.pdf import NO_FONT
from scorekeeper.printing.ruling import ruling
from scorekeeper.reports.sheet import lay_out
from scorekeeper.web.dice import on_paper, pictured
from scorekeeper.web.vocabulary import add_vocabulary
from scorekeeper.words import odds
from scorekeeper.words.formats import fill
from scorekeeper.words.paper import CAPTIONS, HEADINGS, MARGIN, about
from scorekeeper.words.sheet import step_words

PHONES_TOO = {"CAPTIONS": CAPTIONS, "MARGIN": MARGIN, "scores_widening": scores_widening}
"""What is needed by the pieces that a phone makes its own sheets from."""


class Browser(NamedTuple):
    """What a page needs to be printed from a browser: addresses, and why it is not a PDF, if it was meant to be."""

    asset: Callable[[str], str]
    back: str
    pdf: str
    notice: str = ""


@cache
def _environment() -> Environment:
    environment = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined)
    add_vocabulary(environment)
    environment.globals.update(
        PHONES_TOO,
        HEADINGS=HEADINGS,
        NO_FONT=NO_FONT,
        about=about,
        box_rows=filled.box_rows,
        fill=fill,
        is_pictured=is_pictured,
        pictured=partial(pictured, on_paper),
        pictured_tables=cards.pictured_tables,
        rules_in_force=rules_in_force,
        ruling=ruling,
        steps_words=lambda steps: [step_words(step) for step in steps],
    )
    return environment


def write_page(name: str, **values: object) -> str:
    return _environment().get_template(name).render(values)


def blank_page(asked: blank.Blank, browser: Browser | None = None) -> str:
    plan = blank.plan(asked)
    return write_page("printing/blank.html", asked=asked, rules=asked.rules, plan=plan, browser=browser)


def filled_page(game: Game, asked: filled.Filled, browser: Browser | None = None) -> str:
    sheet = lay_out(game)
    plan = filled.plan(game, sheet, asked)
    return write_page(
        "printing/filled.html", asked=asked, rules=game.rules, game=game, sheet=sheet, plan=plan, browser=browser
    )


def chart_card(asked: cards.Card, browser: Browser | None = None) -> str:
    return write_page("printing/chart.html", asked=asked, rules=asked.rules, folds=cards.folds(asked), browser=browser)


def strategy_card(asked: cards.Card, strategy: Strategy, browser: Browser | None = None) -> str:
    return write_page(
        "printing/strategy.html", asked=asked, rules=asked.rules, strategy=strategy, odds=odds, browser=browser
    )
