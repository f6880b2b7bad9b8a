"""The phone app's page, what it needs to work with no server, and the games that were started there."""

import re

from flask import Blueprint, Response, abort, request, session
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from scorekeeper.game.game import Game
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.reports.records import records
from scorekeeper.web import visitor
from scorekeeper.web.assets import FOR_GOOD, assets
from scorekeeper.web.pocket.generated import offer
from scorekeeper.web.pocket.shell import WORKER, release_json, shell
from scorekeeper.web.pocket.wire import field, read_setup
from scorekeeper.web.rulesets import rules_choices
from scorekeeper.web.services import services

blueprint = Blueprint("pocket", __name__)

_MOST_PLAYERS_OFFERED = 60


@blueprint.get("/pocket")
def page() -> ResponseReturnValue:
    """It must set no cookie and vary with none, or a browser would not open its copy once the server has gone."""
    return Response(shell(assets()), headers={"Cache-Control": FOR_GOOD})


@blueprint.get("/pocket-release.json")
def release() -> ResponseReturnValue:
    return release_json(assets())


@blueprint.get("/pocket-worker.js")
def worker() -> ResponseReturnValue:
    """A service worker looks after only the folder that it is served from."""
    return assets().response(WORKER, "no-store")


@blueprint.get("/pocket/session")
def greet() -> ResponseReturnValue:
    """What the page itself cannot carry. A key is given out here, before any game is sent to be filed under it."""
    visitor.use_key(visitor.key())
    session.permanent = True
    books, own = services().scorebooks, visitor.scorebook()
    last = books.last_rules(own)
    choices = [each for each in rules_choices(last) if write_rules(each.rules) != each.rules.preset]
    scorebook = {
        "offers": [offer(choice) for choice in choices],
        "last": write_rules(last) if own else "",
        "players": [record.name for record in records(books.games(own))][:_MOST_PLAYERS_OFFERED],
    }
    return {"token": generate_csrf(), "release": assets().release, "scorebook": scorebook}


def read_game_id(body: object) -> str:
    game_id = field(body, "id", str)
    if not re.fullmatch("[0-9a-f]{16}", game_id):
        abort(400, "A game’s id has 16 hexadecimal digits.")
    return game_id


@blueprint.post("/pocket/games")
def adopt() -> ResponseReturnValue:
    """The phone chose the game's id, so that sending it twice makes one game."""
    body = request.get_json(silent=True)
    game_id, setup = read_game_id(body), read_setup(body)
    if services().games.find("game", game_id) is None:
        visitor.keep_game(Game.from_log(setup), game_id, coach=field(body, "coach", bool, False))
        services().scorebooks.set_last_rules(visitor.own_scorebook(), setup.rules)
    return {}
