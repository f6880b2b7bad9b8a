"""The odds page, the coach, the chance of winning and the review. All of them ask the solver's process."""

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.coaching.highlights import highlights
from scorekeeper.coaching.workers import solver_workers
from scorekeeper.errors import Stale, Unavailable
from scorekeeper.game.outcomes import Termination
from scorekeeper.game.turn import find_keep
from scorekeeper.games.access import SCORERS, WATCHERS, Visit, game_route
from scorekeeper.games.series import series_store
from scorekeeper.games.store import game_store
from scorekeeper.house_rules.choices import asked_rules, rules_choices
from scorekeeper.language import Message
from scorekeeper.notation.figures import packed, read_dice
from scorekeeper.odds import solver
from scorekeeper.reports.sheet import lay_out
from scorekeeper.rules.dice import Dice, holds
from scorekeeper.web.error_pages import for_a_screen
from scorekeeper.web.jobs import Busy
from scorekeeper.words import coach as coach_words
from scorekeeper.words import odds as odds_words
from scorekeeper.words.formats import tr
from scorekeeper.words.sentences import explain

blueprint = Blueprint("odds", __name__)

_COACH_IS_OFF = Message("The coach is off for this game.")


@blueprint.get("/odds")
def odds() -> ResponseReturnValue:
    rules = asked_rules()
    job = solver_workers().start(("strategy", rules), request.remote_addr or "", solver.strategy, rules)
    return render_template(
        "coaching/odds.html",
        rules=rules,
        choices=rules_choices(rules),
        strategy=job.answer(wait=10),
        odds_words=odds_words,
    )


@game_route(blueprint, "/coach", SCORERS, "POST")
def switch(visit: Visit) -> ResponseReturnValue:
    game_store().set_coach(visit.row.id, on=request.form.get("coach") == "on")
    return redirect(visit.url(), 303)


@game_route(blueprint, "/coach", SCORERS)
@for_a_screen
def coach(visit: Visit) -> ResponseReturnValue:
    if not visit.row.coach:
        abort(403, str(_COACH_IS_OFF))
    roll, kept = _roll_or_keep(visit)
    key = ("coach", visit.row.id, visit.log.head, roll, kept)
    advice = solver_workers().start(key, visit.row.id, solver.advise, visit.game.table, roll, kept).answer(wait=2)
    return {"best": packed(advice.best.keep), "line": coach_words.advice_words(advice)}


def _roll_or_keep(visit: Visit) -> tuple[Dice, Dice]:
    """Full slots on a phone's screen are a roll. Fewer dice are a keep, or the part of them that is selected is."""
    table = visit.game.table
    slots, keep = (read_dice(text) if (text := request.args.get(name, "")[:8]) else () for name in ("slots", "keep"))
    if request.args.get("after") != visit.log.head or table.over or len(slots) > table.turn.dice:
        raise Stale(tr("Those dice are not from the turn in play."))
    if len(slots) == table.turn.dice:
        return slots, ()
    return (), next((dice for dice in (keep, slots) if holds(slots, dice) and find_keep(table, dice)), ())


@game_route(blueprint, "/chances", WATCHERS)
@for_a_screen
def chances(visit: Visit) -> ResponseReturnValue:
    if not visit.row.coach:
        abort(403, str(_COACH_IS_OFF))
    head, table = visit.log.head, visit.game.table
    job = solver_workers().start(("chances", visit.row.id, head), visit.row.id, solver.chances, table)
    # Enough places that only a settled game reads as 0% or 100%.
    found = {name: round(chance, 13) for name, chance in job.answer(wait=2).items()}
    return {"head": head, "chances": found, "note": odds_words.chances_note(table.rules)}


@game_route(blueprint, "/review", WATCHERS)
def review(visit: Visit) -> ResponseReturnValue:
    game = visit.game
    if not game.table.ending:
        abort(404, tr("The review opens when the game is over."))
    found, refusal = None, ""
    try:
        key = ("review", visit.row.id, visit.log.head)
        found = solver_workers().start(key, visit.row.id, solver.review, game.start, list(game.played)).answer(wait=15)
    except Busy:
        raise
    except Unavailable as error:  # Rules that cannot be solved still have a result, totals, highs and lows.
        refusal = explain(error)
    return render_template(
        "coaching/review.html",
        visit=visit,
        game=game,
        sheet=lay_out(game),
        review=found,
        refusal=refusal,
        called=game.table.ending.why is Termination.ENDED_EARLY,
        by_the_bell=series_store().bell_rang_during(visit.row),
        highlights=highlights(game.played),
        coach_words=coach_words,
        odds_words=odds_words,
    )
