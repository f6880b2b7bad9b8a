"""What the computer adds to a scorebook: players' records, deleted games, and the link for another phone."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.coaching.reviewer import game_reviewer
from scorekeeper.games.access import OWNER, Visit, game_route
from scorekeeper.games.receipts import receipt_book
from scorekeeper.games.store import game_store
from scorekeeper.nights.store import night_store
from scorekeeper.reports.sheet import lay_out
from scorekeeper.scorebook.paging import page_of
from scorekeeper.scorebook.people import People
from scorekeeper.scorebook.players_table import COLUMNS, Order, players_of
from scorekeeper.scorebook.records import records
from scorekeeper.scorebook.store import scorebook_store
from scorekeeper.web import visitor
from scorekeeper.web.keys import scorebook_keys
from scorekeeper.words.formats import tr

blueprint = Blueprint("scorebook", __name__)


@blueprint.get("/scorebook/records")
def scorebook() -> ResponseReturnValue:
    books, own, order = scorebook_store(), visitor.scorebook(), Order.asked()
    game_reviewer().catch_up(own)  # So that a player's page is likely to be whole by the time it is opened.
    hosted = night_store().game_ids(own)
    return render_template(
        "scorebook/scorebook.html",
        nights=night_store().of(own),
        deleted=page_of([game for game in books.games(own, deleted=True) if game.id not in hosted], "deleted"),
        players=page_of(order.sorted(players_of(own, People(books.merges(own)))), "players"),
        columns=COLUMNS,
        order=order,
        key=own and visitor.key(),
        revoked=scorebook_keys().is_revoked(visitor.key()),
    )


@blueprint.route("/scorebook/open/<key>", methods=["GET", "POST"])
def open_link(key: str) -> ResponseReturnValue:
    books, own = scorebook_store(), visitor.scorebook()
    if not (other := scorebook_keys().find(key)):
        abort(404, tr("This link opens no scorebook here. It may have been revoked, or not copied whole."))
    if other != own:
        if request.method == "GET":
            games = books.games(other)
            names = [record.name for record in records(games, People(books.merges(other)))]
            return render_template("scorebook/open.html", games=games, names=names, own=books.games(own))
        if own:
            books.merge(own, other)
        visitor.use_key(key)
    return redirect("/#scorebook", 303)


@blueprint.post("/scorebook/revoke")
def revoke() -> ResponseReturnValue:
    """The link is this browser's key too. It gets a new one first, so that a lost reply cannot shut it out."""
    own = visitor.scorebook() or abort(404, tr("This browser has no scorebook, so there is no link to revoke."))
    visitor.use_key(scorebook_keys().add(own))
    return redirect(url_for("scorebook.revoke_others"), 307)


@blueprint.post("/scorebook/revoke/others")
def revoke_others() -> ResponseReturnValue:
    if visitor.scorebook():
        scorebook_keys().revoke_all_but(visitor.key())
        receipt_book().start_afresh()
        flash(tr("The old link no longer works, and other phones have lost this scorebook. There is a new link below."))
    return redirect(url_for("scorebook.scorebook"), 303)


@game_route(blueprint, "/delete", OWNER, "POST", deleted=True)
def delete(visit: Visit) -> ResponseReturnValue:
    game_store().set_deleted(visit.row.id, deleted=True)
    return {}


@game_route(blueprint, "/deleted", OWNER, deleted=True)
def deleted(visit: Visit) -> ResponseReturnValue:
    if not visit.row.deleted:
        return redirect(visit.url(), 303)
    game, restore = visit.game, visit.url("scorebook.restore")
    erase = None if visit.row.place else visit.url("scorebook.erase")
    return render_template("parts/deleted.html", game=game, sheet=lay_out(game), restore=restore, erase=erase)


@game_route(blueprint, "/restore", OWNER, "POST", deleted=True)
def restore(visit: Visit) -> ResponseReturnValue:
    game_store().set_deleted(visit.row.id, deleted=False)
    flash(tr("The game is back."))
    return redirect(url_for("scorebook.scorebook"), 303)


@game_route(blueprint, "/erase", OWNER, "GET POST", deleted=True)
def erase(visit: Visit) -> ResponseReturnValue:
    if visit.row.place:
        abort(403, tr("This game is part of a game night. Delete the night to remove it."))
    if not visit.row.deleted:
        abort(409, tr("This game is in your scorebook. Only a deleted game can be deleted for good."))
    if request.method == "GET":
        return render_template("parts/erase.html", game=visit.game)
    game_store().erase(visit.row.id)
    flash(tr("The game is deleted for good."))
    return redirect(url_for("scorebook.scorebook", deleted=1), 303)
