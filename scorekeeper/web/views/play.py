"""The scoring and watching screens, and the requests that keep them up to date."""

import re
from functools import partial

from flask import Blueprint, Response, abort, current_app, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.game.game import Game
from scorekeeper.game.log import Entry, Undo
from scorekeeper.notation.figures import read_dice
from scorekeeper.notation.steps import read_steps
from scorekeeper.reports.sheet import lay_out
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.keeps import legal_keeps
from scorekeeper.store.games import Sent, Stale
from scorekeeper.web import facts
from scorekeeper.web.access import SCORERS, WATCHERS, Visit, game_route
from scorekeeper.web.feed import Frame, Loose
from scorekeeper.web.services import services
from scorekeeper.words.sentences import explain

blueprint = Blueprint("play", __name__)

MAX_BATCH = 100
_ROUNDS_WATCHED = 10


@game_route(blueprint, "", WATCHERS)
def screen(visit: Visit) -> ResponseReturnValue:
    if not visit.can_score:
        return render_template("game/watch.html", visit=visit, view=_frame(visit).view)
    return render_template(
        "game/score.html", visit=visit, view=_scorer_view(visit), keeps=facts.keep_facts(visit.game.rules)
    )


@game_route(blueprint, "/state", WATCHERS)
def state(visit: Visit) -> ResponseReturnValue:
    """Polled each second: a few open streams would take all of the server's threads."""
    frame = None if visit.can_score else _frame(visit)
    etag = frame.etag if frame else f'W/"{visit.log.head}.{visit.row.coach}"'
    if request.headers.get("If-None-Match") == etag:
        return Response(status=304, headers={"ETag": etag}, mimetype="application/json")
    return frame.view if frame else _scorer_view(visit), {"ETag": etag}


@game_route(blueprint, "/entries", SCORERS, "POST")
def entries(visit: Visit) -> ResponseReturnValue:
    ids, afters, steps = map(request.form.getlist, ("id", "after", "steps"))
    well_formed = all(re.fullmatch(r"[A-Za-z0-9]{8,40}", each) for each in ids)
    if not (well_formed and 0 < len(ids) == len(afters) == len(steps) <= MAX_BATCH):
        abort(400, f"Send 1 to {MAX_BATCH} entries, each with an id of 8 to 40 letters or digits, after and steps.")
    chained = request.form.getlist("chained")
    sent = [
        Sent(each, after, partial(_entry, text, each in chained))
        for each, after, text in zip(ids, afters, steps, strict=True)
    ]
    visit.log, refusal = services().games.append(visit.row.id, sent)
    if refusal is None:
        return {"view": _scorer_view(visit)}
    stale = isinstance(refusal.error, Stale)
    message = "Another phone got there first, and this one is now up to date." if stale else explain(refusal.error)
    return {"view": _scorer_view(visit), "refused": refusal.id, "message": message}, 409 if stale else 422


def _entry(text: str, chained: bool, game: Game) -> Entry:
    return Undo() if text == "undo" else game.turn_entry(read_steps(text))


@game_route(blueprint, "/dice", SCORERS, "POST")
def dice(visit: Visit) -> ResponseReturnValue:
    """Show watchers the dice in the slots."""
    services().feed.show(visit.row, Loose(visit.log.revision, *slots_and_keep(visit)))
    return {}


def slots_and_keep(visit: Visit) -> tuple[Dice, Dice]:
    """The dice on a phone's screen, and their selected keep if it is a legal one."""
    table = visit.game.table
    slots, keep = (read_dice(text) if (text := request.values.get(name, "")[:8]) else () for name in ("slots", "keep"))
    if request.values.get("after") != visit.log.head or table.over or len(slots) > table.turn.dice:
        raise Stale("Those dice are not from the turn in play.")
    return slots, keep if any(each.dice == keep for each in legal_keeps(table.rules, slots)) else ()


def _scorer_view(visit: Visit) -> facts.Facts:
    return facts.scorer_facts(visit.log, coach=bool(visit.row.coach))


def _frame(visit: Visit) -> Frame:
    def draw_sheet() -> str:
        sheet = lay_out(visit.game, latest=_ROUNDS_WATCHED)
        template = current_app.jinja_env.get_template("parts/sheet.html")
        return template.render(game=visit.game, sheet=sheet, turns_url=f"{visit.url()}/turn/")

    return services().feed.frame(visit.row, visit.log, draw_sheet)
