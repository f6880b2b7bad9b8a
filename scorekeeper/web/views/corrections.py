"""A game's sheet, the working behind each number on it, and putting right a turn or the rules."""

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.errors import Unreadable
from scorekeeper.game.log import ChangeRules, Correct
from scorekeeper.game.replay import Played
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.reports.preview import preview
from scorekeeper.reports.sheet import lay_out
from scorekeeper.web import visitor
from scorekeeper.web.access import SCORERS, WATCHERS, Visit, game_route
from scorekeeper.web.forms.corrections import ChangeRulesForm, CorrectTurnForm, PreviewedForm
from scorekeeper.web.forms.printing import FilledSheetForm
from scorekeeper.web.rulesets import saved_rulesets
from scorekeeper.words.sheet import points_shown

blueprint = Blueprint("corrections", __name__)


@game_route(blueprint, "/sheet", WATCHERS)
def sheet(visit: Visit) -> ResponseReturnValue:
    game = visit.game
    return render_template("game/sheet.html", visit=visit, game=game, sheet=lay_out(game), form=FilledSheetForm())


@game_route(blueprint, "/turn/<number>", WATCHERS)
def turn(visit: Visit, number: str) -> ResponseReturnValue:
    played, form = _played(visit, number), CorrectTurnForm()
    form.show(played.line.steps)
    return _turn_page(visit, played, form)


@game_route(blueprint, "/turn/<number>", SCORERS, "POST")
def correct(visit: Visit, number: str) -> ResponseReturnValue:
    played, form = _played(visit, number), CorrectTurnForm()
    if form.validate():
        with form.checking(form.field_used):
            entry = Correct(played.number, form.corrected(played), points_shown(played), visitor.now())
            return _propose(visit, form, entry)
    return _turn_page(visit, played, form)


@game_route(blueprint, "/rules", WATCHERS)
def rules(visit: Visit) -> ResponseReturnValue:
    return render_template("game/rules.html", visit=visit, rules=visit.game.rules)


@game_route(blueprint, "/rules/change", SCORERS, "GET POST")
def change_rules(visit: Visit) -> ResponseReturnValue:
    form = ChangeRulesForm(read_rules(request.args["rules"]) if "rules" in request.args else visit.game.rules)
    valid, typed = form.validate(), form.ruleset
    if valid and form.is_submitted():
        with form.checking():
            if typed == visit.game.rules and not form.confirm.data:
                raise Unreadable("These are the rules already in force. Change one first.")
            return _propose(visit, form, ChangeRules(typed, visitor.now()))
    return render_template("editor.html", visit=visit, form=form, rules=typed, saved=saved_rulesets()), form.status


def _played(visit: Visit, number: str) -> Played:
    if number == "0":
        abort(404, "That pass was put in for a turn that is not on record, so it has no working.")
    played = visit.game.line(int(number)) if number.isdecimal() and len(number) < 9 else None
    return played or abort(404, "That turn is not on the sheet. It may have been undone.")


def _turn_page(visit: Visit, played: Played, form: CorrectTurnForm) -> ResponseReturnValue:
    game = visit.game
    last = game.entries[-1]
    return render_template(
        "game/turn.html",
        visit=visit,
        form=form,
        played=played,
        round=lay_out(game, latest=1).round_of[played.number],
        corrections=game.corrections.get(played.number, ()),
        just_corrected=isinstance(last, Correct) and last.number == played.number,
    ), form.status


def _propose(visit: Visit, form: PreviewedForm, entry: Correct | ChangeRules) -> ResponseReturnValue:
    """Show what the entry would change. Once that is confirmed, and if the game has not moved on since, add it."""
    if form.confirm.data:
        with form.checking():
            visit.append(lambda _: entry)
            return redirect(visit.url("corrections.sheet"), 303)
    new = visit.game.add(entry)
    return render_template(
        "game/preview.html",
        visit=visit,
        form=form,
        preview=preview(visit.game, new),
        played=new.line(entry.number) if isinstance(entry, Correct) else None,
        rules=new.rules,
    ), form.status
