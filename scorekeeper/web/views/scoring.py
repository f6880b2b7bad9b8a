"""A game's addresses, and the exchange by which a phone that keeps score stays in step with the server."""

import re
from functools import partial

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.store.games import Sent, Stale
from scorekeeper.web import visitor
from scorekeeper.web.access import SCORERS, WATCHERS, Visit, game_route, game_url
from scorekeeper.web.assets import FOR_GOOD, assets
from scorekeeper.web.pocket.wire import field, read_entry, texts
from scorekeeper.web.services import services
from scorekeeper.web.views.watching import watch_page
from scorekeeper.words.sentences import explain

blueprint = Blueprint("scoring", __name__)

MAX_BATCH = 100
_MOST_TAPS_SHOWN = 200
_TAP = re.compile(r"face [1-6]|slot [0-6]|keep [1-6]{1,7}|(digit|add) [0-9]{1,6}|plus")


@game_route(blueprint, "", WATCHERS)
def screen(visit: Visit) -> ResponseReturnValue:
    """The scoring screen is one page for all games. A phone keeps this forwarding too, to find it with no server."""
    if not visit.can_score:
        return watch_page(visit)
    response = redirect(url_for("pocket.page", _anchor=f"{visit.door}/{visit.key}"))
    response.headers["Cache-Control"] = f"private, {FOR_GOOD}"
    return response


@game_route(blueprint, "/log", SCORERS, "POST")
def exchange(visit: Visit) -> ResponseReturnValue:
    """Entries that do not follow the latest are left for the phone to put on top of those that it is sent back."""
    body, refusal = request.get_json(silent=True), None
    entries = field(body, "entries", list, [])
    if len(entries) > MAX_BATCH:
        abort(400, f"Send {MAX_BATCH} entries at most at a time.")
    if entries:
        visit.log, refusal = services().games.append(visit.row.id, [_sent(each) for each in entries])
    if showing := field(body, "screen", dict, {}):
        _show_watchers(visit, showing)
    news = services().feed.news(visit.row, field(body, "known", int), field(body, "head", str))
    refused = explain(refusal.error) if refusal and not isinstance(refusal.error, Stale) else None
    return {**news, "game": visit.row.id, "release": assets().release, "refused": refused}


def _sent(values: object) -> Sent:
    entry_id = field(values, "id", str)
    if not re.fullmatch(r"[\w-]{1,40}", entry_id, re.ASCII):
        abort(400, "An entry’s id has 1 to 40 letters or digits.")
    return Sent(entry_id, field(values, "after", str), partial(read_entry, values), field(values, "target", str, ""))


def _show_watchers(visit: Visit, showing: object) -> None:
    taps = texts(showing, "taps")
    current = field(showing, "after", str) == visit.log.head
    shown = taps if current and len(taps) <= _MOST_TAPS_SHOWN and all(map(_TAP.fullmatch, taps)) else []
    services().feed.hear(visit.row.id, field(showing, "phone", str)[:40], visit.log.revision, tuple(shown))


@game_route(blueprint, "/rematch", SCORERS, "POST")
def rematch(visit: Visit) -> ResponseReturnValue:
    """Asked for twice, it is the same game, unless that one has been played out too."""
    games, table = services().games, visit.game.table
    game_id = games.unfinished_rematch(visit.row.id, visitor.scorebook())
    if game_id is None:
        names = tuple(player.name for player in table.playing or table.players)
        game_id = visitor.start_game(table.rules, names, rematch_of=visit.row.id, coach=bool(visit.row.coach))
    return redirect(game_url(game_id), 303)
