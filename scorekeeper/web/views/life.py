"""Life at the table: passing, joining, leaving, renaming, adjusting and ending early."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.errors import Unreadable
from scorekeeper.game.game import Game
from scorekeeper.game.limits import MAX_REASON
from scorekeeper.game.log import Entry, Rename, Undo
from scorekeeper.game.steps import END, JOINS, LEAVES, PASS, Adjust, Line
from scorekeeper.notation.figures import read_points
from scorekeeper.notation.names import clean_name, clean_text
from scorekeeper.web.access import SCORERS, Visit, game_route
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import NUMERIC, ChoiceField, TextField, listing

blueprint = Blueprint("life", __name__)

# The field that a refusal is shown beside, where it is not the form as a whole.
_FIELDS = {"join": "newcomer", "rename": "name", "adjust": "points"}


class TableForm(PageForm):
    do = TextField()
    then = TextField()
    newcomer = TextField("Their name", description="They take the last seat, at 0.")
    leaver = TextField()
    adjusted = TextField()
    sign = ChoiceField("Plus or minus", choices=listing({"+": "Add", "-": "Take off"}))
    points = TextField("Points", render_kw=NUMERIC)
    reason = TextField("Reason", description="For a house rule that no option covers. It goes on the sheet.")
    renamed = TextField()
    name = TextField("New name")


@game_route(blueprint, "/table", SCORERS, "GET POST")
def table(visit: Visit) -> ResponseReturnValue:
    form = TableForm()
    if request.method == "POST":
        with form.checking(form[_FIELDS[form.do.data]] if form.do.data in _FIELDS else None):
            visit.append(lambda game: _entry(form, game))
            return redirect(visit.url("corrections.sheet" if form.then.data == "sheet" else "play.screen"), 303)
    return render_template("game/table.html", visit=visit, form=form), form.status


def _entry(form: TableForm, game: Game) -> Entry:
    match form.do.data:
        case "pass":
            return game.turn_entry((PASS,))
        case "join":
            name = clean_name(form.newcomer.data, (player.name for player in game.table.players))
            return game.line_entry(Line(game.spelling(name), (JOINS,)))
        case "leave":
            return game.line_entry(Line(form.leaver.data, (LEAVES,)))
        case "rename":
            return Rename(form.renamed.data, clean_name(form.name.data))
        case "adjust":
            return game.line_entry(Line(form.adjusted.data, (_adjustment(form),)))
        case "end":
            return game.line_entry(Line("", (END,)))
        case "undo":
            return Undo()
    raise Unreadable("Choose what to do.")


def _adjustment(form: TableForm) -> Adjust:
    points = read_points(form.points.data)
    try:
        reason = clean_text(form.reason.data, "reason", MAX_REASON)
    except Unreadable as error:
        raise Unreadable(error.cause, field="reason") from None
    # A phone's number pad has no minus, so there is a choice for it; a typed minus counts too.
    return Adjust(-abs(points) if form.sign.data == "-" else points, reason)
