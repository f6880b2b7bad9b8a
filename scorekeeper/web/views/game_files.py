"""Game files: exporting, checking and importing."""

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.errors import Unreadable
from scorekeeper.game.check import check
from scorekeeper.game.export import export
from scorekeeper.game.file import decode, read_file
from scorekeeper.web import visitor
from scorekeeper.web.access import WATCHERS, Visit, game_route, game_url
from scorekeeper.web.forms import Form

blueprint = Blueprint("game_files", __name__)


@game_route(blueprint, "/game.txt", WATCHERS)
def download(visit: Visit) -> ResponseReturnValue:
    disposition = f'attachment; filename="farkle-{visit.game.setup.date}.txt"'
    return Response(export(visit.game), mimetype="text/plain", headers={"Content-Disposition": disposition})


@blueprint.route("/import", methods=["GET", "POST"])
def upload() -> ResponseReturnValue:
    form, report = Form(), None
    if request.method == "POST":
        # A browser sends each line end as two bytes, which must not push a file over the limit.
        form.values["text"] = form["text"].replace("\r\n", "\n")
        if file := request.files.get("file"):
            with form.checking("file"):
                form.values["text"] = decode(file.read())
        if not form.errors:
            with form.checking("text"):
                if not form["text"].strip():
                    raise Unreadable("Paste a game here, or choose a file.")
                report = check(read_file(form["text"]))
                if (form["do"] == "import" and not report.problems) or (
                    form["do"] == "overrule" and not report.stopped
                ):
                    return redirect(game_url(visitor.keep_game(report.game())), 303)
                if report.problems and form["do"] in ("import", "overrule"):
                    form.fail("", "Nothing was imported, because of the problems below.")
    return render_template("import.html", form=form, report=report), form.status
