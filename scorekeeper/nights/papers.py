"""A night on paper: a card for each table, and the results."""

from typing import NamedTuple

import segno
from markupsafe import Markup

from scorekeeper.nights.leaderboard import Entrant, TableGame
from scorekeeper.nights.podium import Place
from scorekeeper.paths import STATIC
from scorekeeper.printing import blank
from scorekeeper.printing.pages import Browser, write_page
from scorekeeper.words.formats import tr

_GAMES_ACROSS = 8


class Heading(NamedTuple):
    title: str
    paper: str
    large_print: bool = False


class TableCard(NamedTuple):
    sheet: blank.Blank
    url: str
    """Empty where a phone could not follow it."""

    @property
    def plan(self) -> blank.BlankPlan:
        return blank.plan(self.sheet)

    @property
    def qr_code(self) -> Markup:
        return Markup(segno.make_qr(self.url, mask=2).svg_inline(omitsize=True, border=0, title=tr("QR code")))


class Results(NamedTuple):
    date: str
    ranking: str
    standings: list[Entrant]
    games: list[TableGame]
    podium: list[Place]


def cards_page(asked: Heading, cards: list[TableCard], browser: Browser | None = None) -> str:
    return _page("nights/paper_cards.html", asked=asked, cards=cards, browser=browser)


def results_page(asked: Heading, results: Results, browser: Browser | None = None) -> str:
    """With too many games for a column each, their totals are only in the list of tables."""
    numbers = sorted({game.number for game in results.games})
    columns = numbers if 1 < len(numbers) <= _GAMES_ACROSS else []
    return _page("nights/paper_results.html", asked=asked, results=results, columns=columns, browser=browser)


def _page(name: str, **values: object) -> str:
    """A PDF may load nothing, so it carries the night's styles within it."""
    return write_page(name, style=Markup((STATIC / "css/paper-night.css").read_text("utf-8")), **values)
