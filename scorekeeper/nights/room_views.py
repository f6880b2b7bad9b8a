"""The room's screen: every table's game and the leaderboard, for a television and for any number of phones."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.nights.boards import Boards, room_boards
from scorekeeper.nights.hosting import Hosting
from scorekeeper.nights.store import night_store

blueprint = Blueprint("room", __name__)

_POLL = re.compile(r"/room/([\w-]+)/board", re.ASCII)
_NO_LINK = "This link does not work. It may have been revoked, or its night deleted. Ask the host."


def _drawn(template: str, key: str) -> str:
    night = night_store().watched_by(key)
    if night is None:
        abort(404, _NO_LINK)
    return render_template(template, night=night, hosting=Hosting(night), no_link=_NO_LINK)


@blueprint.get("/room/<key>")
def screen(key: str) -> ResponseReturnValue:
    return _drawn("nights/room.html", key)


@blueprint.get("/room/<key>/board")
def board(key: str) -> ResponseReturnValue:
    html = _drawn("nights/room_board.html", key)
    headers = {"ETag": room_boards().put(key, html).etag}
    unchanged = request.headers.get("If-None-Match") == headers["ETag"]
    return Response(None if unchanged else html, 304 if unchanged else 200, headers, mimetype="text/plain")


def answering_polls(app: WSGIApplication, boards: Boards) -> WSGIApplication:
    """While a board is fresh, answer with it at a fraction of Flask's cost."""

    def ahead_of_the_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        found = environ["REQUEST_METHOD"] == "GET" and _POLL.fullmatch(environ["PATH_INFO"])
        fresh = found and "gzip" in environ.get("HTTP_ACCEPT_ENCODING", "") and boards.get(found[1])
        if not fresh:
            return app(environ, start_response)
        headers = [("ETag", fresh.etag), ("Cache-Control", "no-store"), ("X-Content-Type-Options", "nosniff")]
        if environ.get("HTTP_IF_NONE_MATCH") == fresh.etag:
            start_response("304 Not Modified", headers)
            return []
        start_response(
            "200 OK", [*headers, ("Content-Type", "text/plain; charset=utf-8"), ("Content-Encoding", "gzip")]
        )
        return iter([fresh.gzipped])  # With no length, so that waitress hangs up, as it does on a game's watchers.

    return ahead_of_the_app
