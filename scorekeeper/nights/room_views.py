"""The room's screen: every table's game and the leaderboard, for a television and for any number of phones."""

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.nights.boards import room_boards
from scorekeeper.nights.hosting import Hosting
from scorekeeper.nights.store import night_store

blueprint = Blueprint("room", __name__)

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
    html = room_boards().drawn(key, lambda: _drawn("nights/room_board.html", key))
    response = Response(html, mimetype="text/plain")
    response.add_etag(weak=True)
    return response.make_conditional(request)
