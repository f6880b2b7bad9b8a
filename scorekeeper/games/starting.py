"""Adding a game to the visitor's scorebook."""

from flask import request

from scorekeeper.game.game import Game
from scorekeeper.games.store import game_store
from scorekeeper.web import visitor
from scorekeeper.web.per_app import PerApp
from scorekeeper.web.throttle import Throttle

# Restoring a saved scorebook sends all of its games at once.
new_games = PerApp(lambda: Throttle(burst=1200, every=10))


def count_a_new_game() -> None:
    new_games().spend(request.remote_addr or "")


def keep_game(game: Game, game_id: str = "", *, coach: bool = False) -> str:
    count_a_new_game()
    return game_store().create(
        visitor.own_scorebook(), game.dated(game.setup.date or visitor.today()), game_id, coach=coach
    )
