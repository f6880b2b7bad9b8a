"""There are no accounts: a browser's cookie holds the key to its scorebook."""

import re
from datetime import datetime, timedelta

from flask import Response, g, request

from scorekeeper.game.game import Game
from scorekeeper.game.log import Setup
from scorekeeper.rules.options import Ruleset
from scorekeeper.store.database import new_key
from scorekeeper.web.services import services

COOKIE = "scorebook"
# The most that browsers allow. A shorter one would lose a scorebook between holidays.
LIFETIME = timedelta(days=400)


def key() -> str:
    if "key" not in g:
        given = request.cookies.get(COOKIE, "")
        g.key = given if re.fullmatch(r"[\w-]{22}", given, re.ASCII) else new_key()
    return str(g.key)


def use_key(new: str) -> None:
    g.key, g.set_cookie = new, True


def scorebook() -> int | None:
    return services().scorebooks.find(key())


def own_scorebook() -> int:
    """For writing: starts one if there is none."""
    use_key(key())
    return services().scorebooks.open(key())


def replace_a_revoked_key() -> None:
    """Before a phone can start a new scorebook with it, which everyone who had the old link would share."""
    if request.method == "POST" and services().scorebooks.is_revoked(key()):
        use_key(new_key())


def renew_cookie(response: Response) -> Response:
    """On page loads, not on polls. Never on a refused post: another site's has no cookie, and would replace it."""
    page_load = request.method == "GET" and response.mimetype == "text/html" and response.status_code == 200
    if (page_load and not response.cache_control.immutable) or "set_cookie" in g:
        response.set_cookie(COOKIE, key(), LIFETIME, secure=request.is_secure, httponly=True, samesite="Lax")
    return response


def now() -> str:
    """By the clock of the computer that runs the app, which is usually in the same room."""
    return datetime.now().astimezone().isoformat(timespec="minutes")


def today() -> str:
    return now()[:10]


def count_a_new_game() -> None:
    services().new_games.spend(request.remote_addr or "")


def start_game(rules: Ruleset, names: tuple[str, ...]) -> str:
    game_id = keep_game(Game.from_log(Setup(rules.for_a_new_game, names)))
    services().scorebooks.set_last_rules(own_scorebook(), rules)
    return game_id


def keep_game(game: Game, game_id: str = "", *, coach: bool = False) -> str:
    count_a_new_game()
    return services().games.create(own_scorebook(), game.dated(game.setup.date or today()), game_id, coach=coach)
