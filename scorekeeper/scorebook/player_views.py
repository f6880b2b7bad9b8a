"""A page for each player, merging spellings, and the table of players as CSV."""

from collections.abc import Mapping
from functools import partial

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.coaching.reviewer import game_reviewer
from scorekeeper.errors import Unreadable
from scorekeeper.game.players import name_key
from scorekeeper.games.access import game_url
from scorekeeper.nights.store import night_store
from scorekeeper.scorebook.career import career
from scorekeeper.scorebook.forms import MergeForm
from scorekeeper.scorebook.paging import page_of
from scorekeeper.scorebook.people import Merge, People
from scorekeeper.scorebook.players_table import COLUMNS, Order, as_csv, players_of
from scorekeeper.scorebook.records import Record
from scorekeeper.scorebook.store import scorebook_store
from scorekeeper.web import visitor
from scorekeeper.web.downloads import download
from scorekeeper.web.forms.fields import listing
from scorekeeper.words.formats import tr

blueprint = Blueprint("players", __name__)


@blueprint.route("/scorebook/player", methods=["GET", "POST"])
def player() -> ResponseReturnValue:
    books, own, form = scorebook_store(), visitor.scorebook(), MergeForm()
    merges = books.merges(own)
    people = People(merges)
    everyone = {record.name: record for record in players_of(own, people)}
    name = request.args.get("name", "")
    record = everyone.get(name) or everyone.get(people.person(name))
    if own is None or record is None:
        abort(404, tr("Nobody of that name has a game in this browser’s scorebook."))
    if form.is_submitted():
        with form.checking(form.spelling):
            books.merge_players(own, _merge(everyone.get(form.spelling.data), record))
            flash(tr("The games of {spelling} now count for {name}.", spelling=form.spelling.data, name=record.name))
            return redirect(url_for("players.player", name=record.name), 303)
    others = sorted(everyone.keys() - {record.name}, key=name_key)
    form.spelling.choices = listing({"": tr("Choose a name"), **{other: other for other in others}})
    found = career(record, people, game_reviewer().reviews.current(own))
    if found.reviewed.games_to_come:
        game_reviewer().catch_up(own)
    return render_template(
        "scorebook/player.html",
        form=form,
        record=record,
        career=found,
        columns=COLUMNS,
        rivals=page_of(found.rivals, "rivals"),
        seats=page_of(record.seats, "games"),
        others=others,
        where_shown=partial(_where_shown, night_store().handed_in(own)),
        merges=[merge for merge in merges if people.person(merge.name) == people.person(record.name)],
    ), form.status


def _where_shown(handed_in: Mapping[str, str], game_id: str) -> str:
    """Totals that a table handed in have a page of their own, and are not on the game's sheet."""
    night = handed_in.get(game_id)
    return url_for("night.result", key=night, game_id=game_id) if night else game_url(game_id)


def _merge(other: Record | None, record: Record) -> Merge:
    if other is None or other is record:
        raise Unreadable(tr("Choose one of the other names."))
    if {seat.game.id for seat in other.seats} & {seat.game.id for seat in record.seats}:
        raise Unreadable(
            tr("{names:and} have played in the same game, so they are two people.", names=(other.name, record.name))
        )
    return Merge(other.name, record.name)


@blueprint.post("/scorebook/player/unmerge")
def unmerge() -> ResponseReturnValue:
    form = MergeForm()
    merge = Merge(form.spelling.data or "", form.name.data)
    if scorebook_store().unmerge_players(visitor.scorebook(), merge):
        flash(tr("{names:and} are two players again.", names=merge))
    return redirect(url_for("scorebook.scorebook"), 303)


@blueprint.get("/scorebook/players.csv")
def table() -> ResponseReturnValue:
    books, own = scorebook_store(), visitor.scorebook()
    text = as_csv(Order.asked().sorted(players_of(own, People(books.merges(own)))))
    return download(text, "text/csv", "farkle-players.csv")
