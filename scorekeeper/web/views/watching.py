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

from scorekeeper.errors import Unavailable
from scorekeeper.store.games import START, Row
from scorekeeper.web.access import WATCHERS, Visit, admit, game_route
from scorekeeper.web.assets import assets
from scorekeeper.web.feed import Feed
from scorekeeper.web.pocket.wire import Json
from scorekeeper.web.services import Services, services

blueprint = Blueprint("watching", __name__)

_POLL = re.compile(r"/watch/([\w-]+)/log", re.ASCII)
# More than this is worth compressing, which Flask does.
_FEW_ENTRIES = 20


def watch_page(visit: Visit) -> str:
    news = _news(services().feed, visit.row, assets().release, 0, START)
    return render_template("game/watch.html", visit=visit, news=news, modules=assets().modules("js/pages/watch.js"))


@game_route(blueprint, "/log", WATCHERS)
def poll(visit: Visit) -> ResponseReturnValue:
    """Polled, since a few open streams would take all of the server's threads."""
    feed, release = services().feed, assets().release
    headers = {"ETag": _etag(feed, visit.row, release)}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status=304, headers=headers, mimetype="application/json")
    return _news(feed, visit.row, release, *_position(request.environ)), headers


def _position(environ: WSGIEnvironment) -> tuple[int, str]:
    """How many entries the watcher has, and the id of the last."""
    query = parse_qs(environ.get("QUERY_STRING", ""))
    (known, *_), (head, *_) = query.get("known", [""]), query.get("head", [START])
    return int(known) if re.fullmatch("[0-9]{1,9}", known) else 0, head


def _news(feed: Feed, row: Row, release: str, known: int, head: str) -> Json:
    taps, quiet = feed.live(row)
    return {**feed.news(row, known, head), "taps": taps, "quiet": quiet, "release": release}


def _etag(feed: Feed, row: Row, release: str) -> str:
    return f'W/"{release}.{row.revision}.{row.coach}.{crc32(repr(feed.live(row)).encode()):x}"'


def answering_polls(app: WSGIApplication, owned: Services, release: str) -> WSGIApplication:
    """Answer the usual poll at a fraction of Flask's cost. All else, a refusal included, goes on to `app`."""

    def answer(environ: WSGIEnvironment, start_response: StartResponse, row: Row) -> Iterable[bytes] | None:
        etag = _etag(owned.feed, row, release)
        headers = [("ETag", etag), ("Cache-Control", "no-store")]
        if environ.get("HTTP_IF_NONE_MATCH") == etag:
            start_response("304 Not Modified", headers)
            return []
        known, head = _position(environ)
        if not known or row.revision - known > _FEW_ENTRIES:
            return None
        body = json.dumps(_news(owned.feed, row, release, known, head)).encode()
        start_response("200 OK", [*headers, ("Content-Type", "application/json")])
        # Given no length, waitress hangs up, as it does after a 304. Each open connection slows its every loop.
        return iter([body])

    def ahead_of_the_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        body = None
        if environ["REQUEST_METHOD"] == "GET" and (found := _POLL.fullmatch(environ["PATH_INFO"])):
            with suppress(NotFound, Unavailable):
                body = answer(environ, start_response, admit(owned.games, "watch", found[1]))
        return app(environ, start_response) if body is None else body

    return ahead_of_the_app
