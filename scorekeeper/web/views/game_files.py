"""Game files: exporting, checking and importing."""

from flask import Blueprint, Response, redirect, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.notation.export import export
from scorekeeper.reports.file_check import check
from scorekeeper.web import visitor
from scorekeeper.web.access import WATCHERS, Visit, game_route, game_url
from scorekeeper.web.forms.game_files import ImportForm

blueprint = Blueprint("game_files", __name__)


@game_route(blueprint, "/game.txt", WATCHERS)
def download(visit: Visit) -> ResponseReturnValue:
    disposition = f'attachment; filename="farkle-{visit.game.setup.date}.txt"'
    return Response(export(visit.game), mimetype="text/plain", headers={"Content-Disposition": disposition})


@blueprint.route("/import", methods=["GET", "POST"])
def upload() -> ResponseReturnValue:
    form, report = ImportForm(), None
    if form.validate_on_submit() and form.text.value:
        with form.checking(form.text):
            report, do = check(form.text.value), form.do.data
            if (do == "import" and not report.problems) or (do == "overrule" and not report.stopped):
                return redirect(game_url(visitor.keep_game(report.game())), 303)
            if report.problems and do in ("import", "overrule"):
                form.refuse("Nothing was imported, because of the problems below.")
    return render_template("import.html", form=form, report=report), form.status
