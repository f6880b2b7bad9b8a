"""What the first release's scoring and watching screens ask for. One may still be open, with entries to send."""

import re
from functools import partial

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from scorekeeper.game.game import Game
from scorekeeper.game.log import Entry, Undo
from scorekeeper.notation.steps import read_steps
from scorekeeper.store.games import Log, Sent, Stale
from scorekeeper.web.access import SCORERS, WATCHERS, Visit, game_route
from scorekeeper.web.pocket.wire import Json
from scorekeeper.web.services import services
from scorekeeper.web.views.scoring import MAX_BATCH
from scorekeeper.words.sentences import explain

blueprint = Blueprint("first_release", __name__)

_RELOAD = "Scorekeeper has been updated. Reload this page to see the dice and the sheet."


def _view(log: Log) -> Json:
    """It names no rules, which such a scoring screen takes as a change of rules. It then reloads, into today's."""
    table = log.game.table
    players = [{"name": each.name, "total": each.total, "left": each.left} for each in table.players]
    standing = {"head": log.head, "status": table.status, "players": players, "seat": table.seat}
    return {**standing, "running": table.turn.running, "rolls": [], "note": "", "sheet": f"<p>{_RELOAD}</p>"}


@game_route(blueprint, "/state", WATCHERS)
def state(visit: Visit) -> ResponseReturnValue:
    headers = {"ETag": f'W/"{visit.log.head}"'}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status=304, headers=headers, mimetype="application/json")
    return _view(visit.log), headers


@game_route(blueprint, "/entries", SCORERS, "POST")
def entries(visit: Visit) -> ResponseReturnValue:
    ids, afters, steps = map(request.form.getlist, ("id", "after", "steps"))
    well_formed = all(re.fullmatch(r"[A-Za-z0-9]{8,40}", each) for each in ids)
    if not (well_formed and 0 < len(ids) == len(afters) == len(steps) <= MAX_BATCH):
        abort(400, f"Send 1 to {MAX_BATCH} entries, each with an id of 8 to 40 letters or digits, after and steps.")
    sent = [Sent(each, after, partial(_entry, text)) for each, after, text in zip(ids, afters, steps, strict=True)]
    log, refusal = services().games.append(visit.row.id, sent)
    if refusal is None:
        return {"view": _view(log)}
    answer = {"view": _view(log), "refused": refusal.id, "message": explain(refusal.error)}
    return answer, 409 if isinstance(refusal.error, Stale) else 422


def _entry(text: str, game: Game) -> Entry:
    return Undo() if text == "undo" else game.turn_entry(read_steps(text))
