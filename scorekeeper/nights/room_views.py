"""The room's screen: the seats, the games and the podium, for a television and for any number of phones."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.language import Message
from scorekeeper.nights.boards import room_boards, send_board
from scorekeeper.nights.hosting import Hosting
from scorekeeper.nights.store import Night, night_store
from scorekeeper.nights.television import key_with
from scorekeeper.web.per_app import PerApp
from scorekeeper.web.throttle import Throttle
from scorekeeper.words.formats import tr

blueprint = Blueprint("room", __name__)
tries = PerApp(lambda: Throttle(burst=10, every=30))
_NO_ROOM = Message("This link does not work. It may have been revoked, or its night deleted. Ask the host.")


def watched_night(key: str) -> Night:
    return night_store().watched_by(key) or abort(404, str(_NO_ROOM))


def _drawn(template: str, key: str) -> str:
    night = watched_night(key)
    return render_template(template, night=night, hosting=Hosting(night), gone=_NO_ROOM)


@blueprint.get("/room/<key>")
def screen(key: str) -> ResponseReturnValue:
    return _drawn("nights/room.html", key)


@blueprint.get("/room/<key>/board")
def board(key: str) -> ResponseReturnValue:
    return send_board(room_boards().drawn(key, lambda: _drawn("nights/room_board.html", key)))


@blueprint.get("/<any(tv, TV, Tv):_tv>/<code>", strict_slashes=False)
def television(_tv: str, code: str) -> ResponseReturnValue:
    """A right code counts as a try too, or a guesser who had used up theirs could still tell it from a wrong one."""
    tries().spend(request.remote_addr or "")
    key = key_with(code, night_store().watch_keys()) or abort(
        404, tr("No night has that address. Check its six letters against the host’s page.")
    )
    return redirect(url_for(".screen", key=key))
