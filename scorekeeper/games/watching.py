"""The watching screen. A game may have hundreds of watchers, each polling every second."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment
from zlib import crc32

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from scorekeeper.errors import ScorekeeperError
from scorekeeper.games.access import WATCHERS, Visit, admit, game_route
from scorekeeper.games.feed import Feed, live_feed
from scorekeeper.games.store import START, Door, GameRow, Games
from scorekeeper.games.wire import Json
from scorekeeper.web.assets import assets
from scorekeeper.web.error_pages import for_a_screen

blueprint = Blueprint("watching", __name__)

_POLL = re.compile(r"/watch/([\w-]+)/log", re.ASCII)
# More than this is worth compressing, which Flask does.
_FEW_ENTRIES = 20


def watch_page(visit: Visit) -> str:
    feed = live_feed()
    news = {**feed.news(visit.row, 0, START), **_live(feed, visit.row, visit.door, assets().release)}
    return render_template("games/watch.html", visit=visit, news=news)


@game_route(blueprint, "/log", WATCHERS)
@for_a_screen
def poll(visit: Visit) -> ResponseReturnValue:
    """Polled, since a few open streams would take all of the server's threads."""
    feed = live_feed()
    live = _live(feed, visit.row, visit.door, assets().release)
    headers = {"ETag": _etag(visit.row, live)}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status=304, headers=headers, mimetype="application/json")
    return {**feed.news(visit.row, *_position(request.environ)), **live}, headers


def _position(environ: WSGIEnvironment) -> tuple[int, str]:
    """How many entries the watcher has, and the id of the last."""
    query = parse_qs(environ.get("QUERY_STRING", ""))
    (known, *_), (head, *_) = query.get("known", [""]), query.get("head", [START])
    return int(known) if re.fullmatch("[0-9]{1,9}", known) else 0, head


def _live(feed: Feed, row: GameRow, door: Door, release: str) -> Json:
    """All that can change without the game's log changing."""
    taps, quiet = feed.live(row)
    return {"taps": taps, "quiet": quiet, "night": feed.night(row, door), "release": release}


def _etag(row: GameRow, live: Json) -> str:
    return f'W/"{row.revision}.{row.coach}.{crc32(repr(live).encode()):x}"'


def answering_polls(app: WSGIApplication, games: Games, feed: Feed, release: str) -> WSGIApplication:
    """Answer the usual poll at a fraction of Flask's cost. All else, a refusal included, goes on to `app`."""

    def answer(environ: WSGIEnvironment, start_response: StartResponse, row: GameRow) -> Iterable[bytes] | None:
        live = _live(feed, row, "watch", release)
        etag = _etag(row, live)
        headers = [("ETag", etag), ("Cache-Control", "no-store")]
        if environ.get("HTTP_IF_NONE_MATCH") == etag:
            start_response("304 Not Modified", headers)
            return []
        known, head = _position(environ)
        if not known or row.revision - known > _FEW_ENTRIES:
            return None
        body = json.dumps({**feed.news(row, known, head), **live}).encode()
        start_response("200 OK", [*headers, ("Content-Type", "application/json")])
        # Given no length, waitress hangs up, as it does after a 304. Each open connection slows its every loop.
        return iter([body])

    def ahead_of_the_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        body = None
        if environ["REQUEST_METHOD"] == "GET" and (found := _POLL.fullmatch(environ["PATH_INFO"])):
            with suppress(NotFound, ScorekeeperError):
                body = answer(environ, start_response, admit(games, "watch", found[1]))
        return app(environ, start_response) if body is None else body

    return ahead_of_the_app
