"""A night's table cards and results, as PDFs, as pages that a browser prints, and as CSV."""

from functools import partial

from flask import Blueprint, abort, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.nights.hosting import Hosting
from scorekeeper.nights.papers import Heading, Results, TableCard, cards_page, results_page
from scorekeeper.nights.room_views import watched_night
from scorekeeper.nights.views import own_night, table_links
from scorekeeper.notation.spreadsheets import write_csv
from scorekeeper.printing.blank import Blank
from scorekeeper.printing.forms import FilledSheetForm
from scorekeeper.printing.views import send_sheet
from scorekeeper.web.downloads import download
from scorekeeper.web.links import link_to
from scorekeeper.words.formats import tr

blueprint = Blueprint("night_papers", __name__)


def _heading(hosting: Hosting) -> Heading:
    return Heading(hosting.night.title, FilledSheetForm().sheet().paper)


def _results_of(way: str, key: str) -> Hosting:
    """The room has them too, once the night has ended."""
    night = own_night(key) if way == "night" else watched_night(key)
    if way == "room" and not night.ended:
        abort(404, tr("The results are here once the host has ended the night."))
    return Hosting(night)


@blueprint.get("/night/<key>/cards")
def making_cards(key: str) -> ResponseReturnValue:
    """Something to look at meanwhile, since a full room's cards take many seconds."""
    night = own_night(key)
    return render_template("nights/making_cards.html", night=night, tables=len(Hosting(night).current))


@blueprint.get("/night/<key>/cards.<any(pdf, html):kind>")
def cards(key: str, kind: str) -> ResponseReturnValue:
    hosting = Hosting(own_night(key))
    night, heading, links = hosting.night, _heading(hosting), table_links(hosting.night)
    tables = []
    for game in hosting.current:
        title = tr("Table {table} · {title} · Game {number}", title=night.title, table=game.place, number=game.number)
        names, link = tuple(game.listing.totals), link_to(links[game.place])
        sheet = Blank(night.plan.rules, heading.paper, names, title, columns=len(names))
        tables.append(TableCard(sheet, link.url if link.travels else ""))
    page, back = partial(cards_page, heading, tables), url_for("night.host", key=key)
    return send_sheet(kind, page, ("cards", *tables), night.id, f"farkle-tables-{night.plan.date}", back=back)


@blueprint.get("/<any(night, room):way>/<key>/results.<any(pdf, html):kind>")
def results(way: str, key: str, kind: str) -> ResponseReturnValue:
    hosting = _results_of(way, key)
    night, heading = hosting.night, _heading(hosting)
    played = [game for game in hosting.games if game.begun]
    podium = hosting.podium if night.ended else []
    found = Results(night.plan.date, hosting.ranking, hosting.leaderboard.shown, played, podium)
    page = partial(results_page, heading, found)
    back = url_for("night.host" if way == "night" else "room.screen", key=key)
    return send_sheet(kind, page, (heading, repr(found)), night.id, f"farkle-results-{night.plan.date}", back=back)


@blueprint.get("/<any(night, room):way>/<key>/results.csv")
def table(way: str, key: str) -> ResponseReturnValue:
    hosting = _results_of(way, key)
    numbers = sorted({game.number for game in hosting.games if game.begun})
    heading = ["Rank", "Player", "Points", "Wins", "Best game", *(f"Game {number}" for number in numbers)]
    rows = (
        [each.rank, each.name, each.points, each.wins, each.best, *map(each.totals.get, numbers)]
        for each in hosting.leaderboard.shown
    )
    return download(write_csv([heading, *rows]), "text/csv", f"farkle-results-{hosting.night.plan.date}.csv")
