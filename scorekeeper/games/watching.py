"""The watching screen. A game may have hundreds of watchers, each polling every second."""

from zlib import crc32

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.games.access import WATCHERS, Visit, game_route
from scorekeeper.games.feed import live_feed, news
from scorekeeper.games.series import series_store
from scorekeeper.games.store import START
from scorekeeper.games.wire import Json
from scorekeeper.web.assets import assets
from scorekeeper.web.error_pages import for_a_screen

blueprint = Blueprint("watching", __name__)


def watch_page(visit: Visit) -> str:
    return render_template("games/watch.html", visit=visit, news=news(visit.row, 0, START) | _live(visit))


@game_route(blueprint, "/log", WATCHERS)
@for_a_screen
def poll(visit: Visit) -> ResponseReturnValue:
    """Polled, since a few open streams would take all of the server's threads."""
    live = _live(visit)
    headers = {"ETag": f'W/"{visit.row.revision}.{visit.row.coach}.{crc32(repr(live).encode()):x}"'}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status=304, headers=headers, mimetype="application/json")
    known, head = request.args.get("known", 0, type=int), request.args.get("head", START)
    return news(visit.row, known, head) | live, headers


@game_route(blueprint, "/next", WATCHERS)
@for_a_screen
def next_game(visit: Visit) -> ResponseReturnValue:
    """For a watcher who is reading one of the game's other pages."""
    return {"night": series_store().tonight(visit.row, visit.link_kind), "over": visit.game.table.over}


def _live(visit: Visit) -> Json:
    """All that can change without the game's log changing."""
    taps, quiet = live_feed().live(visit.row)
    night = series_store().tonight(visit.row, visit.link_kind)
    return {"taps": taps, "quiet": quiet, "night": night, "release": assets().release}
