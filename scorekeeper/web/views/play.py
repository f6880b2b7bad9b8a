"""The scoring and watching screens, and the requests that keep them up to date."""

import re
from functools import lru_cache, partial

from flask import Blueprint, Response, abort, current_app, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.game.entries import Entry, Undo
from scorekeeper.game.game import Game
from scorekeeper.game.notation import read_steps
from scorekeeper.game.sheet import lay_out
from scorekeeper.rules.keeps import legal_keeps
from scorekeeper.rules.words import Dice, packed, read_dice
from scorekeeper.store.games import Sent, Stale
from scorekeeper.web import facts
from scorekeeper.web.doors import SCORERS, WATCHERS, Visit, game_route
from scorekeeper.web.services import services

blueprint = Blueprint("play", __name__)

MAX_BATCH = 100
_ROUNDS_WATCHED = 30
_GAMES_WATCHED = 256


@game_route(blueprint, "", WATCHERS)
def screen(visit: Visit) -> ResponseReturnValue:
    if not visit.can_score:
        return render_template("game/watch.html", visit=visit, view=_watcher_view(visit))
    return render_template(
        "game/score.html", visit=visit, view=_scorer_view(visit), keeps=facts.keep_facts(visit.game.rules)
    )


@game_route(blueprint, "/state", WATCHERS)
def state(visit: Visit) -> ResponseReturnValue:
    """Polled each second: a few open streams would take all of the server's threads."""
    extra = int(visit.row.coach) if visit.can_score else "-".join(map(packed, _loose_dice(visit)))
    etag = f'W/"{visit.log.head}.{extra}"'
    if request.headers.get("If-None-Match") == etag:
        return Response(status=304, headers={"ETag": etag}, mimetype="application/json")
    return _scorer_view(visit) if visit.can_score else _watcher_view(visit), {"ETag": etag}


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
    message = "Another phone got there first, and this one is now up to date." if stale else str(refusal.error)
    return {"view": _scorer_view(visit), "refused": refusal.id, "message": message}, 409 if stale else 422


def _entry(text: str, chained: bool, game: Game) -> Entry:
    return Undo() if text == "undo" else game.turn_entry(read_steps(text), chained=chained)


@game_route(blueprint, "/dice", SCORERS, "POST")
def dice(visit: Visit) -> ResponseReturnValue:
    """Show watchers the dice in the slots. They are not part of the game yet, so they are not stored."""
    shown = services().loose_dice
    shown.pop(visit.row.id, None)
    shown[visit.row.id] = (visit.log.head, *slots_and_keep(visit))
    for oldest in list(shown)[:-_GAMES_WATCHED]:
        shown.pop(oldest, None)
    return {}


def slots_and_keep(visit: Visit) -> tuple[Dice, Dice]:
    """The dice on a phone's screen, and their selected keep if it is a legal one."""
    table = visit.game.table
    slots, keep = (read_dice(text) if (text := request.values.get(name, "")[:8]) else () for name in ("slots", "keep"))
    if request.values.get("after") != visit.log.head or table.over or len(slots) > table.turn.dice:
        raise Stale("Those dice are not from the turn in play.")
    return slots, keep if any(each.dice == keep for each in legal_keeps(table.rules, slots)) else ()


def _loose_dice(visit: Visit) -> tuple[Dice, Dice]:
    head, slots, keep = services().loose_dice.get(visit.row.id, ("", (), ()))
    return (slots, keep) if head == visit.log.head else ((), ())


def _scorer_view(visit: Visit) -> facts.Facts:
    return facts.scorer_facts(visit.log, coach=bool(visit.row.coach))


def _watcher_view(visit: Visit) -> facts.Facts:
    sheet = _watched_sheet(visit.row.id, visit.log.revision, visit.url("corrections.turns"))
    return {**facts.watcher_facts(visit.log, *_loose_dice(visit)), "sheet": sheet}


@lru_cache(maxsize=64)
def _watched_sheet(game_id: str, revision: int, turns_url: str) -> str:
    """Drawn once for all of a game's watchers."""
    game = services().games.load(game_id, revision).game
    template = current_app.jinja_env.get_template("parts/sheet.html")
    return template.render(game=game, sheet=lay_out(game), turns_url=turns_url, latest=_ROUNDS_WATCHED)
