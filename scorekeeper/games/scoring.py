"""A game's addresses, and the exchange by which a phone that keeps score stays in step with the server."""

import re
from functools import partial
from typing import Annotated

import msgspec
from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.errors import Stale
from scorekeeper.game.log import Setup
from scorekeeper.games.access import SCORERS, WATCHERS, Visit, game_route, game_url
from scorekeeper.games.feed import live_feed, news
from scorekeeper.games.receipts import receipt_book
from scorekeeper.games.series import Heard, leads_on, series_store
from scorekeeper.games.starting import count_a_new_game
from scorekeeper.games.store import GameRow, LinkKind, Sent, game_store
from scorekeeper.games.watching import watch_page
from scorekeeper.games.wire import NewGame, read_entry, read_setup, sent
from scorekeeper.house_rules.store import saved_rules
from scorekeeper.notation.entries import EntryJson
from scorekeeper.web import visitor
from scorekeeper.web.assets import FOR_GOOD, assets
from scorekeeper.web.error_pages import for_a_screen
from scorekeeper.words.formats import tr
from scorekeeper.words.sentences import explain

blueprint = Blueprint("scoring", __name__)
blueprint.add_app_template_global(game_url)

_MAX_BATCH = 100
_MOST_TAPS_SHOWN = 200
_TAP = re.compile(r"(face [1-6]|digit [0-9]{1,2})( typed)?|slot [0-6]|keep [1-6]{1,7}|add [0-9]{1,6}|plus")


class _Showing(msgspec.Struct):
    """The taps on a phone's screen, and the entry that they follow."""

    phone: Annotated[str, msgspec.Meta(max_length=40)]
    after: str
    taps: tuple[str, ...]


class _Exchange(msgspec.Struct):
    """The phone shares `known` entries with the server, the last of them `head`."""

    known: int
    head: str
    entries: Annotated[tuple[EntryJson, ...], msgspec.Meta(max_length=_MAX_BATCH)] = ()
    screen: _Showing | None = None


class _Rematch(NewGame):
    first: bool = False
    """Whether the phone knew of no other rematch."""
    played_apart: bool = False


@game_route(blueprint, "", WATCHERS)
def screen(visit: Visit) -> ResponseReturnValue:
    """The scoring screen is one page for all games. A phone keeps this forwarding too, to find it with no server."""
    if not visit.can_score:
        return watch_page(visit)
    response = redirect(f"/#{visit.link_kind}/{visit.key}")
    response.headers["Cache-Control"] = f"private, {FOR_GOOD}"
    return response


@game_route(blueprint, "/sheet", WATCHERS)
def sheet(visit: Visit) -> ResponseReturnValue:
    return _with_a_panel(visit, "panel=sheet")


@game_route(blueprint, "/turn/<int:number>", WATCHERS)
def turn(visit: Visit, number: int) -> ResponseReturnValue:
    return _with_a_panel(visit, f"panel=working&value={number}")


def _with_a_panel(visit: Visit, query: str) -> ResponseReturnValue:
    """The game with one of its panels showing, for the computer's pages to link to."""
    return redirect(f"/#{visit.link_kind}/{visit.key}?{query}" if visit.can_score else f"{visit.url()}#?{query}")


@game_route(blueprint, "/log", SCORERS, "POST")
@for_a_screen
def exchange(visit: Visit) -> ResponseReturnValue:
    """Entries that do not follow the latest are left for the phone to put on top of those that it is sent back."""
    body, refusal = sent(_Exchange), None
    if body.entries:
        visit.log, refusal = game_store().append(visit.row.id, [_on_its_way(each) for each in body.entries])
    if body.screen:
        _show_watchers(visit, body.screen)
    return {
        **news(visit.row, body.known, body.head, has_setup=bool(body.screen)),
        "night": series_store().tonight(visit.row, visit.link_kind),
        "game": visit.row.id,
        "receipt": receipt_book().write(visit.row, visitor.key() if visit.is_owner else None),
        "release": assets().release,
        "epoch": game_store().epoch,
        "refused": explain(refusal) if refusal and not isinstance(refusal, Stale) else None,
    }


def _on_its_way(form: EntryJson) -> Sent:
    if not (form.id and form.after):
        abort(400, tr("An entry needs an id, and the id of the entry that it follows."))
    return Sent(form.id, form.after, partial(read_entry, form), getattr(form, "target", "") or "")


def _show_watchers(visit: Visit, showing: _Showing) -> None:
    taps = showing.taps
    fit = showing.after == visit.log.head and len(taps) <= _MOST_TAPS_SHOWN and all(map(_TAP.fullmatch, taps))
    live_feed().hear(visit.row.id, showing.phone, visit.log.revision, taps if fit else ())


@game_route(blueprint, "/rematch", SCORERS, "POST")
def rematch(visit: Visit) -> ResponseReturnValue:
    """It continues the night, in the owner's scorebook. A phone sends the game as JSON; a page sends a bare form."""
    if visit.row.place:
        abort(403, tr("The host starts the next game of this night."))
    return _rematch_from_a_phone(visit) if request.is_json else _rematch_from_a_page(visit)


def _rematch_from_a_phone(visit: Visit) -> ResponseReturnValue:
    body = sent(_Rematch)
    setup, row = read_setup(body.setup), game_store().find("game", body.id)
    if row is None and (visit.is_owner or leads_on(visit.row)):
        heard = Heard.OF_NONE_AND_PLAYED if body.played_apart else Heard.OF_NONE if body.first else Heard.OF_OTHERS
        row = _follow(visit, visit.row.scorebook, setup, body.id, coach=body.coach, heard=heard)
    if row is None or not _may_open(visit, row):
        abort(404, tr("That night is over. Start a new game instead."))
    return {"game": row.id, "link": f"{visit.link_kind}/{row.key(visit.link_kind)}"}


def _may_open(visit: Visit, row: GameRow) -> bool:
    """Naming a game's id must not be a way into it."""
    if visit.is_owner:
        return row.scorebook == visit.row.scorebook
    return row.night == (visit.row.night or visit.row.id) and row.rowid > visit.row.rowid


def _rematch_from_a_page(visit: Visit) -> ResponseReturnValue:
    """Once the night is over, a guest's rematch goes into the guest's own scorebook."""
    table = visit.game.table
    names = tuple(player.name for player in table.playing or table.players)
    setup = Setup(table.rules.for_a_new_game, names, visitor.today())
    link_kind: LinkKind = visit.link_kind if leads_on(visit.row) else "game"
    scorebook = visitor.own_scorebook() if link_kind == "game" else visit.row.scorebook
    row = _follow(visit, scorebook, setup, coach=bool(visit.row.coach))
    return redirect(url_for("scoring.screen", link_kind=link_kind, key=row.key(link_kind)), 303)


def _follow(
    visit: Visit, scorebook: int, setup: Setup, game_id: str = "", *, coach: bool, heard: Heard = Heard.OF_OTHERS
) -> GameRow:
    count_a_new_game()
    game_id = series_store().rematch(visit.row, scorebook, setup, game_id, coach=coach, heard=heard)
    row = game_store().find("game", game_id)
    assert row
    if visit.is_owner:
        saved_rules().set_last_rules(scorebook, setup.rules)
    return row
