"""What the phone app asks of the computer outside any one game: a session, the scorebook, and taking in its games."""

from hashlib import sha256
from typing import Annotated

import msgspec
from flask import Blueprint, current_app, session
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from scorekeeper.game.game import Game
from scorekeeper.game.listing import Listing
from scorekeeper.games.receipts import Receipt, receipt_book
from scorekeeper.games.starting import keep_game
from scorekeeper.games.store import START, game_store
from scorekeeper.games.wire import Json, NewGame, read_setup, sent
from scorekeeper.house_rules.choices import saved_rulesets
from scorekeeper.house_rules.store import MAX_RULESETS, saved_rules
from scorekeeper.nights.store import night_store
from scorekeeper.notation.names import clean_name
from scorekeeper.notation.rulesets import read_rules, write_rules
from scorekeeper.scorebook.people import People
from scorekeeper.scorebook.players_table import games_that_count
from scorekeeper.scorebook.records import records
from scorekeeper.scorebook.store import scorebook_store
from scorekeeper.web import visitor
from scorekeeper.web.assets import assets
from scorekeeper.web.error_pages import for_a_screen
from scorekeeper.web.links import link_to
from scorekeeper.web.per_app import app_database

blueprint = Blueprint("api", __name__, url_prefix="/api")

_MOST_PLAYERS_OFFERED, _MOST_NIGHTS = 60, 2


class _Offered(NewGame):
    restored: bool = False
    """Whether it comes from a saved scorebook."""
    receipt: str = ""
    guest: bool = False


class _RulesetChanges(msgspec.Struct):
    """By name: the rules to save, or None to delete them."""

    changes: Annotated[list[tuple[str, str | None]], msgspec.Meta(max_length=10 * MAX_RULESETS)]


@blueprint.get("/session")
@for_a_screen
def open_session() -> ResponseReturnValue:
    """What the page itself cannot carry. A key is given out here, before any game is sent to be filed under it."""
    visitor.use_key(visitor.key())
    session.permanent = True
    origin = link_to("").url
    return {"token": generate_csrf(), "release": assets().release, "epoch": game_store().epoch, "origin": origin}


@blueprint.get("/scorebook/<any(all, unfinished):which>")
@for_a_screen
def scorebook(which: str) -> ResponseReturnValue:
    """As static/js/sync/scorebook.js declares it."""
    books, own = scorebook_store(), visitor.scorebook()
    hosted, revisions, merges = night_store().game_ids(own), books.revisions(own), books.merges(own)
    games, people = games_that_count(own), People(merges)
    players = [record.name for record in records(games, people)]

    def listed(game: Listing) -> Json:
        listing = {"totals": list(game.totals.items()), "winners": game.winners, "date": game.date, "unsent": 0}
        about = {"night": game.id in hosted, "called": list(game.known_as.items())}
        return {"id": game.id, "revision": revisions.get(game.id, 0), "listing": listing, **about}

    return {
        "games": [listed(game) for game in games if which == "all" or not game.finished],
        "finished": [game.id for game in games if which != "all" and game.finished],
        "deleted": list(revisions.keys() - {game.id for game in games}),
        "players": players[:_MOST_PLAYERS_OFFERED],
        "people": [(name, people.person(name)) for merge in merges for name in merge],
        "nights": [(night.id, night.title) for night in night_store().latest(own, _MOST_NIGHTS)],
        "rulesets": [write_rules(rules, whole=True) for rules in saved_rulesets().values()],
        "mark": _mark(),
        "last": write_rules(saved_rules().last_rules(own)) if own else "",
    }


def _mark() -> str:
    """It changes if the data is lost or restored from a backup, or if this browser has another key."""
    parts = f"{current_app.secret_key!r} {visitor.key()}{app_database().setting('restored')}"
    return sha256(parts.encode()).hexdigest()[:16]


@blueprint.get("/scorebook/logs")
@for_a_screen
def logs() -> ResponseReturnValue:
    """Every game whole, the oldest first, for a saved scorebook."""
    own, games = visitor.scorebook(), game_store()
    not_counting = night_store().not_counting(own)
    ids = [game_id for game_id in scorebook_store().told_by_their_logs(own) if game_id not in not_counting]
    return {
        "games": [
            {"id": each, "setup": games.stored_setup(each), "log": games.entries_after(each, 0, START)[1]}
            for each in ids
        ]
    }


@blueprint.post("/rulesets")
def change_rulesets() -> ResponseReturnValue:
    own = visitor.own_scorebook()
    for name, text in sent(_RulesetChanges).changes:
        saved_rules().save_ruleset(own, clean_name(name), None if text is None else read_rules(text).unnamed)
    return {}


@blueprint.post("/games")
def adopt() -> ResponseReturnValue:
    """A game that was started or restored on the phone, or that the server has lost."""
    offered = sent(_Offered)
    game, receipt = Game.from_log(read_setup(offered.setup)), receipt_book().read(offered.receipt)
    if receipt and receipt.game == offered.id:
        return {"taken": _take_back(receipt, game, coach=offered.coach)}
    if offered.restored:
        game_id = keep_game(game, _id_to_restore_under(offered.id))
        game_store().set_deleted(game_id, deleted=False)
        return {"taken": True, "link": f"game/{game_id}", "game": game_id}
    if offered.guest or game_store().find("game", offered.id):
        return {"taken": False}
    keep_game(game, offered.id, coach=offered.coach)
    saved_rules().set_last_rules(visitor.own_scorebook(), game.rules)
    return {"taken": True, "link": f"game/{offered.id}"}


def _id_to_restore_under(game_id: str) -> str:
    """Its own, unless that is another scorebook's or was deleted for good. It is then the same other one each time."""
    own, games = visitor.own_scorebook(), game_store()
    while games.was_erased(game_id) or ((row := games.find("game", game_id)) and row.scorebook != own):
        game_id = sha256(f"{own} {game_id}".encode()).hexdigest()[:16]
    return game_id


def _take_back(receipt: Receipt, game: Game, *, coach: bool) -> bool:
    """False if it was never lost: it has been deleted, or this phone has been shut out."""
    row, is_owner = game_store().find("game", receipt.game), receipt.is_held_by(visitor.key())
    if row is None:
        receipt_book().put_back(receipt, game, visitor.own_scorebook() if is_owner else None, coach=coach)
    elif is_owner and row.scorebook != visitor.scorebook() and receipt_book().opens_its_scorebook(receipt):
        # This very key once opened the game, and was never revoked. So the backup is older than the key.
        scorebook_store().merge(visitor.own_scorebook(), into=row.scorebook)
    else:
        return False
    return True
