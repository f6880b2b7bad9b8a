"""Adding a game to the visitor's scorebook."""

from flask import request

from scorekeeper.game.game import Game
from scorekeeper.game.log import Setup
from scorekeeper.games.store import game_store
from scorekeeper.house_rules.store import saved_rules
from scorekeeper.rules.options import Ruleset
from scorekeeper.web import visitor
from scorekeeper.web.per_app import PerApp
from scorekeeper.web.throttle import Throttle

new_games = PerApp(lambda: Throttle("new games", burst=200, every=10))


def count_a_new_game() -> None:
    new_games().spend(request.remote_addr or "")


def start_game(rules: Ruleset, names: tuple[str, ...]) -> str:
    game_id = keep_game(Game.from_log(Setup(rules.for_a_new_game, names)))
    saved_rules().set_last_rules(visitor.own_scorebook(), rules)
    return game_id


def keep_game(game: Game, game_id: str = "", *, coach: bool = False) -> str:
    count_a_new_game()
    return game_store().create(
        visitor.own_scorebook(), game.dated(game.setup.date or visitor.today()), game_id, coach=coach
    )
