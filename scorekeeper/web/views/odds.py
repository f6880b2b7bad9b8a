"""The odds page, the coach and the review. All of them ask the solver's process."""

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.notation.figures import packed
from scorekeeper.odds import solver
from scorekeeper.odds.results import NOT_WEIGHED
from scorekeeper.reports.records import highlights
from scorekeeper.reports.sheet import lay_out
from scorekeeper.rules.keeps import legal_keeps
from scorekeeper.web.access import SCORERS, WATCHERS, Visit, game_route
from scorekeeper.web.forms.switches import CoachForm
from scorekeeper.web.rulesets import asked_rules, rules_choices
from scorekeeper.web.services import services
from scorekeeper.web.views.play import slots_and_keep

blueprint = Blueprint("odds", __name__)
blueprint.add_app_template_global(lambda: NOT_WEIGHED, "not_weighed")


@blueprint.get("/odds")
def odds() -> ResponseReturnValue:
    rules = asked_rules()
    summary = services().solver.start(rules, request.remote_addr or "", solver.summarise, rules).answer(wait=10)
    return render_template("odds.html", rules=rules, choices=rules_choices(rules), summary=summary)


@game_route(blueprint, "/coach", SCORERS, "POST")
def switch(visit: Visit) -> ResponseReturnValue:
    services().games.set_coach(visit.row.id, on=CoachForm().coach.data == "on")
    return redirect(visit.url(), 303)


@game_route(blueprint, "/coach", SCORERS)
def coach(visit: Visit) -> ResponseReturnValue:
    if not visit.row.coach:
        abort(403, "The coach is off for this game.")
    table = visit.game.table
    slots, keep = slots_and_keep(visit)
    roll = slots if len(slots) == table.turn.dice and legal_keeps(table.rules, slots) else ()
    key = (visit.row.id, visit.log.head, roll, keep)
    advice = services().solver.start(key, visit.row.id, solver.advise, table, roll, keep).answer(wait=2)
    return {"best": packed(advice.best_keep), "call": advice.call, "reason": advice.reason}


@game_route(blueprint, "/review", WATCHERS)
def review(visit: Visit) -> ResponseReturnValue:
    game = visit.game
    if not game.table.over:
        abort(404, "The review opens when the game is over.")
    key = (visit.row.id, visit.log.head)
    found = services().solver.start(key, visit.row.id, solver.review, list(game.played)).answer(wait=15)
    return render_template(
        "game/review.html",
        visit=visit,
        game=game,
        sheet=lay_out(game),
        review=found,
        highlights=highlights(game.played),
    )
