"""A game's sheet, the working behind each number on it, and putting right a turn or the rules.

A preview changes nothing, so it is a GET with what was typed in its address. Back can then always show it again.
"""

from urllib.parse import urlencode

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.disputes.correction_forms import ChangeRulesForm, CorrectTurnForm, PreviewedForm
from scorekeeper.disputes.preview import preview
from scorekeeper.errors import Unreadable
from scorekeeper.game.game import Game
from scorekeeper.game.log import ChangeRules, Correct, Undo
from scorekeeper.game.replay import Played
from scorekeeper.games.access import SCORERS, WATCHERS, Visit, game_route
from scorekeeper.house_rules.choices import saved_rulesets
from scorekeeper.notation.rulesets import read_rules, write_rules
from scorekeeper.printing.forms import FilledSheetForm
from scorekeeper.reports.sheet import lay_out
from scorekeeper.web import visitor
from scorekeeper.words import preview as words
from scorekeeper.words.rule_changes import rule_changes
from scorekeeper.words.sheet import points_shown

blueprint = Blueprint("corrections", __name__)


@game_route(blueprint, "/sheet", WATCHERS)
def sheet(visit: Visit) -> ResponseReturnValue:
    game = visit.game
    return render_template("disputes/sheet.html", visit=visit, game=game, sheet=lay_out(game), form=FilledSheetForm())


@game_route(blueprint, "/turn/<number>", WATCHERS)
def turn(visit: Visit, number: str) -> ResponseReturnValue:
    return _turn(visit, _played(visit, number))


@game_route(blueprint, "/turn/<number>", SCORERS, "POST")
def correct(visit: Visit, number: str) -> ResponseReturnValue:
    return _turn(visit, _played(visit, number))


@game_route(blueprint, "/undo", SCORERS, "POST")
def undo(visit: Visit) -> ResponseReturnValue:
    visit.append(_undo_correction)
    return redirect(visit.url("corrections.sheet"), 303)


@game_route(blueprint, "/rules", WATCHERS)
def rules(visit: Visit) -> ResponseReturnValue:
    return render_template("disputes/rules.html", visit=visit, rules=visit.game.rules)


@game_route(blueprint, "/rules/change", SCORERS, "GET POST")
def change_rules(visit: Visit) -> ResponseReturnValue:
    form = ChangeRulesForm(read_rules(request.args["rules"]) if "rules" in request.args else visit.game.rules)
    valid, typed = form.validate(), form.ruleset
    if form.is_submitted() and not form.confirmed:
        return redirect(_address({"rules": write_rules(typed), "preview": "yes"} if valid else _typed()), 303)
    if valid and (form.confirmed or form.preview.data):
        with form.checking():
            if typed.unnamed == visit.game.rules.unnamed and not form.confirmed:
                raise Unreadable(words.SAME_RULES)
            return _propose(visit, form, ChangeRules(typed, visitor.now()))
    return render_template(
        "house_rules/editor.html", visit=visit, form=form, rules=typed, saved=saved_rulesets()
    ), form.status


def _undo_correction(game: Game) -> Undo:
    if not game.just_corrected:
        raise Unreadable(words.NO_CORRECTION_TO_UNDO)
    return Undo()


def _played(visit: Visit, number: str) -> Played:
    if number == "0":
        abort(404, "That pass was put in for a turn that is not on record, so it has no working.")
    played = visit.game.line(int(number)) if number.isdecimal() and len(number) < 9 else None
    return played or abort(404, "That turn is not on the sheet. It may have been undone.")


def _turn(visit: Visit, played: Played) -> ResponseReturnValue:
    form, game, unchanged = CorrectTurnForm(), visit.game, False
    if visit.can_score and form.proposes and form.validate():
        with form.checking(form.field_used):
            steps, guessed = form.corrected(played)
            # This is what Back finds once a correction has been confirmed.
            unchanged = steps == played.line.steps and not played.problem and not form.confirmed
            if not unchanged:
                entry = Correct(played.number, steps, points_shown(played), visitor.now())
                return _propose(visit, form, entry, guessed=guessed)
    form.start_from(played.line.steps)
    last = game.entries[-1]
    return render_template(
        "disputes/turn.html",
        visit=visit,
        form=form,
        played=played,
        shown=points_shown(played),
        round=lay_out(game, latest=1).round_of[played.number],
        corrections=game.corrections.get(played.number, ()),
        just_corrected=isinstance(last, Correct) and last.number == played.number,
        unchanged=unchanged,
        address=_address(_typed()),
    ), form.status


def _typed(*without: str) -> dict[str, str]:
    sent = request.form if request.method == "POST" else request.args
    return {name: value for name, value in sent.items() if name not in ("csrf_token", "after", "confirm", *without)}


def _address(fields: dict[str, str]) -> str:
    return f"{request.path}?{urlencode(fields)}" if fields else request.path


def _propose(
    visit: Visit, form: PreviewedForm, entry: Correct | ChangeRules, *, guessed: bool = False
) -> ResponseReturnValue:
    """Show what the entry would change. Once that is confirmed, and if the game has not moved on since, add it."""
    if form.confirmed:
        with form.checking():
            visit.append(lambda _: entry)
            return redirect(visit.url("corrections.sheet"), 303)
    old = visit.game
    new = old.add(entry)
    return render_template(
        "disputes/preview.html",
        visit=visit,
        form=form,
        preview=preview(old, new),
        played=new.line(entry.number) if isinstance(entry, Correct) else None,
        guessed=guessed,
        rules=new.rules,
        rule_changes=rule_changes(old.rules, new.rules),
        typed=_typed(),
        address=_address(_typed()),
        back=_address(_typed("by", "steps", "preview")),
    ), form.status
