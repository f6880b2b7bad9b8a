"""Hosting a night of many tables, and each table's lasting link."""

import hashlib
import secrets
from collections.abc import Callable

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest

from scorekeeper.games.starting import count_a_new_game
from scorekeeper.games.store import game_store
from scorekeeper.house_rules.choices import asked_rules, rules_choices
from scorekeeper.nights.boards import etag_of, room_boards, send_board
from scorekeeper.nights.forms import HostForm, NewNightForm, TotalsForm
from scorekeeper.nights.hosting import Hosting, first_draw
from scorekeeper.nights.leaderboard import TableGame
from scorekeeper.nights.store import Night, night_store
from scorekeeper.nights.television import code_of
from scorekeeper.web import visitor
from scorekeeper.web.links import link_to
from scorekeeper.words.formats import tr
from scorekeeper.words.night import UNTITLED

blueprint = Blueprint("night", __name__)

_MOST_NIGHTS = 5
# Any other action, sent twice or from a page that Back has shown, would act on a night that the host has not seen.
_FROM_ANY_PAGE = ("arrive", "leave", "settings", "revoke")
_AFTER_THE_END = ("reopen", "settings", "revoke")


def own_night(key: str, *, deleted: bool = False) -> Night:
    night = night_store().find(key)
    if night is None or night.scorebook != visitor.scorebook():
        abort(404, tr("This night is not in this browser’s scorebook. Ask its host for a table’s link, or the room’s."))
    if night.deleted and not deleted:
        abort(404, tr("This night was deleted. Your scorebook can bring it back."))
    return night


def table_links(night: Night) -> dict[int, str]:
    return {place: url_for("night.table", key=key) for place, key in night_store().table_keys(night).items()}


@blueprint.route("/night", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    form, chosen = NewNightForm(secrets.token_hex(8)), asked_rules()
    if form.validate_on_submit():
        with form.checking():
            return redirect(url_for(".host", key=_create(form)), 303)
    chosen = form.rules.value or chosen
    if chosen.until_the_bell and not form.is_submitted():
        form.ends.data = "bell"
    elif chosen.rounds and not form.is_submitted():
        form.ends.data, form.rounds.data = "rounds", str(chosen.rounds)
    nights = night_store().latest(visitor.scorebook(), _MOST_NIGHTS)
    page = render_template("nights/new.html", form=form, chosen=chosen, choices=rules_choices(chosen), nights=nights)
    return page, form.status


def _create(form: NewNightForm) -> str:
    """Its id comes from the form, so a double tap makes one night. However many its tables, it counts as one game."""
    plan = form.plan(visitor.today())
    tables = first_draw(plan)
    night_id = hashlib.sha256(repr((visitor.key(), form.data)).encode()).hexdigest()[:20]
    if not night_store().find(night_id):
        count_a_new_game()
        night_store().create(night_id, visitor.own_scorebook(), form.title.value or "", plan, tables)
    return night_id


@blueprint.route("/night/<key>", methods=["GET", "POST"])
def host(key: str) -> ResponseReturnValue:
    night = own_night(key)
    hosting, plan = Hosting(night), night.plan
    ranking = "wins" if plan.by_wins else "points"
    title = "" if night.stored_title == UNTITLED.english else night.title  # Or saving would store a translation.
    shown = {"per_table": str(plan.per_table), "minutes": str(plan.minutes or ""), "title": title}
    form = HostForm(data={**shown, "ranking": ranking})
    if form.is_submitted() and (told := _act(hosting, form)):
        flash(told)
        return redirect(url_for(".host", key=key), 303)
    return render_template(
        "nights/host.html",
        room=link_to(url_for("room.screen", key=night.watch_key)),
        television=link_to(url_for("room.television", _tv="tv", code=code_of(night.watch_key))),
        etag=etag_of(_changes(hosting)),
        **_shown(hosting, form),
    ), form.status


@blueprint.get("/night/<key>/board")
def board(key: str) -> ResponseReturnValue:
    return send_board(_changes(Hosting(own_night(key))))


def _changes(hosting: Hosting) -> str:
    """The parts of the host's page that change as the tables play, or as the night is run from another page."""
    return render_template("nights/host_changes.html", **_shown(hosting, HostForm()))


def _shown(hosting: Hosting, form: HostForm) -> dict[str, object]:
    by_name, night = hosting.leaderboard.by_name, hosting.night
    present = {each.person: each.name for each in by_name if each.here or each.person in hosting.seated}
    form.offer(present, (each.person for each in by_name if each.here))
    return {"form": form, "hosting": hosting, "night": night, "links": table_links(night)}


def _act(hosting: Hosting, form: HostForm) -> str | None:
    """What to tell the host, or None if the form is refused."""
    from_an_old_page = form.do.data not in _FROM_ANY_PAGE and form.draws.data != str(hosting.night.draws)
    if from_an_old_page or (hosting.night.ended and form.do.data not in _AFTER_THE_END):
        return tr(
            "The night has moved on since that page was shown, so nothing more was changed. This is how it stands."
        )
    if form.validate():
        with form.checking({"swap": form.other, "arrive": form.arrivals, "leave": form.leaver}.get(form.do.data)):
            told = _do(hosting, form)
            room_boards().forget(hosting.night.watch_key)
            return told
    return None


def _do(hosting: Hosting, form: HostForm) -> str:
    per_table, by_standing = form.per_table.value or 0, form.seating.data == "standing"
    repeated = form.draws.data != str(hosting.night.draws)
    actions: dict[str, Callable[[], str]] = {
        "next": lambda: hosting.next_game(per_table, by_standing=by_standing),
        "redraw": lambda: hosting.draw_again(per_table, by_standing=by_standing),
        "swap": lambda: hosting.swap(form.one.data, form.other.data),
        "arrive": lambda: hosting.arrive(form.arrivals.value or (), from_an_old_page=repeated),
        "leave": lambda: hosting.leave(form.leaver.data),
        "clock": lambda: hosting.start_the_clock(form.length()),
        "add 1": lambda: hosting.add_time(1),
        "add 5": lambda: hosting.add_time(5),
        "ring": hosting.ring,
        "unring": hosting.take_back_the_bell,
        "end": lambda: hosting.set_ended(ended=True),
        "reopen": lambda: hosting.set_ended(ended=False),
        "settings": lambda: hosting.settle(form.title.value or "", by_wins=form.ranking.data == "wins"),
        "revoke": lambda: hosting.revoke_the_rooms_link(form.room.data),
    }
    if form.do.data in actions:
        return actions[form.do.data]()
    raise BadRequest(tr("Go back and use the page’s own buttons."))


@blueprint.route("/night/<key>/totals/<game_id>", methods=["GET", "POST"])
def totals(key: str, game_id: str) -> ResponseReturnValue:
    """For a table that scores on paper, or whose phone is gone."""
    night = own_night(key)
    games = night_store().games(night)
    game = _game_among(games, game_id)
    elsewhere = [total for each in games if each is not game for total in each.listing.totals.values()]
    form = TotalsForm(game)
    if form.is_submitted():
        with form.checking():
            if told := _hand_in(game, form, elsewhere):
                flash(told)
                return redirect(url_for(".host", key=key), 303)
    return render_template("nights/totals.html", form=form, night=night, game=game), form.status


def _hand_in(game: TableGame, form: TotalsForm, elsewhere: list[int]) -> str | None:
    """What to tell the host, or None if the form is refused. One that changes nothing, as a repeat, is never stale."""
    if form.do.data == "drop":
        if game.handed_in:
            form.check_the_version()
            night_store().drop_handed_in(game)
        return tr("Table {table} counts by its phone again in game {number}.", table=game.place, number=game.number)
    form.check_the_players()
    if not form.validate():
        return None
    if game.overtaken or not (game.handed_in and form.result() == (game.listing.totals, game.listing.winners)):
        form.check_the_version()
        if not form.is_in_line(elsewhere):
            return None
        night_store().hand_in(game, *form.result())
    return tr("The totals of table {table} in game {number} are saved.", table=game.place, number=game.number)


@blueprint.get("/night/<key>/result/<game_id>")
def result(key: str, game_id: str) -> ResponseReturnValue:
    """Totals that were handed in have no sheet, so this stands in for one."""
    hosting = Hosting(own_night(key))
    game = _game_among(hosting.games, game_id)
    if not game.handed_in:
        return redirect(url_for("scoring.sheet", link_kind="game", key=game.id))
    return render_template("nights/result.html", night=hosting.night, hosting=hosting, game=game)


def _game_among(games: list[TableGame], game_id: str) -> TableGame:
    game = next((each for each in games if each.id == game_id), None)
    return game or abort(404, tr("That table has been reseated. Go back to the night’s page."))


@blueprint.post("/night/<key>/delete")
def delete(key: str) -> ResponseReturnValue:
    night = own_night(key, deleted=True)
    night_store().set_deleted(night, deleted=True)
    room_boards().forget(night.watch_key)
    flash(tr("The night is deleted, with its games. You can bring it back from “Deleted nights”, below."))
    return redirect(url_for("scorebook.scorebook"), 303)


@blueprint.post("/night/<key>/restore")
def restore(key: str) -> ResponseReturnValue:
    night_store().set_deleted(own_night(key, deleted=True), deleted=False)
    flash(tr("The night is back."))
    return redirect(url_for("scorebook.scorebook"), 303)


@blueprint.route("/night/<key>/erase", methods=["GET", "POST"])
def erase(key: str) -> ResponseReturnValue:
    night = own_night(key, deleted=True)
    if not night.deleted:
        abort(409, tr("This night is in your scorebook. Only a deleted night can be deleted for good."))
    if request.method == "GET":
        return render_template("parts/erase.html", night=night)
    game_store().erase_night(night.id)
    flash(tr("The night is deleted for good, with its games."))
    return redirect(url_for("scorebook.scorebook"), 303)


@blueprint.get("/table/<key>")
def table(key: str) -> ResponseReturnValue:
    """A table's link lasts all night, and opens whichever game it has now."""
    score_key = night_store().score_key_at(key)
    if score_key is None:
        abort(404, tr("There is no game at this table, or its link has been revoked. Ask the host."))
    return redirect(url_for("scoring.screen", link_kind="score", key=score_key))
