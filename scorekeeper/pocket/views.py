"""The phone app's page, what it needs to work with no server, and the games that were started there."""

from flask import Blueprint, Response, current_app, request, session
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from scorekeeper.game.game import Game
from scorekeeper.games.receipts import Receipt, receipt_book
from scorekeeper.games.starting import keep_game
from scorekeeper.games.store import game_store
from scorekeeper.games.wire import field, read_game_id, read_setup
from scorekeeper.house_rules.choices import rules_choices
from scorekeeper.house_rules.store import saved_rules
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.pocket.generated import offer
from scorekeeper.pocket.shell import WORKER, release_json, shell
from scorekeeper.scorebook.records import records
from scorekeeper.scorebook.store import scorebook_store
from scorekeeper.web import visitor
from scorekeeper.web.assets import FOR_GOOD, assets
from scorekeeper.web.error_pages import for_a_screen

blueprint = Blueprint("pocket", __name__)

_MOST_PLAYERS_OFFERED = 60


@blueprint.get("/pocket")
def page() -> ResponseReturnValue:
    """It must set no cookie and vary with none, or a browser would not open its copy once the server has gone."""
    return Response(shell(current_app, assets()), headers={"Cache-Control": FOR_GOOD})


@blueprint.get("/pocket-release.json")
def release() -> ResponseReturnValue:
    return release_json(assets())


@blueprint.get("/pocket-worker.js")
def worker() -> ResponseReturnValue:
    """A service worker looks after only the folder that it is served from."""
    return assets().response(WORKER, "no-store")


@blueprint.get("/pocket/session")
@for_a_screen
def open_session() -> ResponseReturnValue:
    """What the page itself cannot carry. A key is given out here, before any game is sent to be filed under it."""
    visitor.use_key(visitor.key())
    session.permanent = True
    books, own = scorebook_store(), visitor.scorebook()
    last = saved_rules().last_rules(own)
    choices = [each for each in rules_choices(last) if write_rules(each.rules) != each.rules.preset]
    scorebook = {
        "offers": [offer(choice) for choice in choices],
        "last": write_rules(last) if own else "",
        "players": [record.name for record in records(books.games(own))][:_MOST_PLAYERS_OFFERED],
    }
    return {
        "token": generate_csrf(),
        "release": assets().release,
        "epoch": game_store().epoch,
        "scorebook": scorebook,
    }


@blueprint.post("/pocket/games")
@for_a_screen
def adopt() -> ResponseReturnValue:
    """A game that was started on the phone, or that the server has lost. Its id makes sending it twice harmless."""
    body = request.get_json(silent=True)
    game_id, setup, coach = read_game_id(body), read_setup(body), field(body, "coach", bool, False)
    receipt = receipt_book().read(field(body, "receipt", str, ""))
    if receipt and receipt.game == game_id:
        return {"taken": _take_back(receipt, Game.from_log(setup), coach=coach)}
    if field(body, "guest", bool, False) or game_store().find("game", game_id):
        return {"taken": False}
    keep_game(Game.from_log(setup), game_id, coach=coach)
    saved_rules().set_last_rules(visitor.own_scorebook(), setup.rules)
    return {"taken": True, "link": f"game/{game_id}"}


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
