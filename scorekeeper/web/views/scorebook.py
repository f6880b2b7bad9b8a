"""Past games, players' records and saved rulesets, and opening them on another phone."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.reports.records import records
from scorekeeper.web import visitor
from scorekeeper.web.access import OWNER, Visit, game_route
from scorekeeper.web.rulesets import saved_rulesets
from scorekeeper.web.services import services

blueprint = Blueprint("scorebook", __name__)


@blueprint.get("/scorebook")
def scorebook() -> ResponseReturnValue:
    books, own = services().scorebooks, visitor.scorebook()
    games = books.games(own)
    return render_template(
        "scorebook.html",
        games=games,
        deleted=books.games(own, deleted=True),
        records=records(games),
        saved=saved_rulesets(),
        key=own and visitor.key(),
    )


@blueprint.route("/scorebook/open/<key>", methods=["GET", "POST"])
def open_link(key: str) -> ResponseReturnValue:
    books, own = services().scorebooks, visitor.scorebook()
    other = books.find(key) or abort(404, "This link opens no scorebook here. Check that it was copied whole.")
    if other != own:
        if request.method == "GET":
            games = books.games(other)
            return render_template("open.html", games=games, records=records(games), own=books.games(own))
        if own:
            books.merge(own, other)
        visitor.use_key(key)
    return redirect(url_for("scorebook.scorebook"), 303)


@game_route(blueprint, "/delete", OWNER, "POST", deleted=True)
def delete(visit: Visit) -> ResponseReturnValue:
    services().games.set_deleted(visit.row.id, deleted=True)
    flash("The game is deleted. You can bring it back from “Deleted games”, below.")
    return redirect(url_for("scorebook.scorebook"), 303)


@game_route(blueprint, "/restore", OWNER, "POST", deleted=True)
def restore(visit: Visit) -> ResponseReturnValue:
    services().games.set_deleted(visit.row.id, deleted=False)
    flash("The game is back.")
    return redirect(url_for("scorebook.scorebook"), 303)
