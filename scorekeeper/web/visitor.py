"""There are no accounts: a browser's cookie holds the key to its scorebook."""

import re
from datetime import date, timedelta

from flask import Response, g, request

from scorekeeper.db.database import new_key
from scorekeeper.web.keys import scorebook_keys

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
    return scorebook_keys().find(key())


def own_scorebook() -> int:
    """For writing: starts one if there is none."""
    use_key(key())
    return scorebook_keys().open(key())


def replace_a_revoked_key() -> None:
    """Before a phone can start a new scorebook with it, which everyone who had the old link would share."""
    if request.method == "POST" and scorebook_keys().is_revoked(key()):
        use_key(new_key())


def renew_cookie(response: Response) -> Response:
    """On page loads, not on polls. Never on a refused post: another site's has no cookie, and would replace it."""
    page_load = request.method == "GET" and response.mimetype == "text/html" and response.status_code == 200
    if (page_load and not response.cache_control.immutable) or "set_cookie" in g:
        response.set_cookie(COOKIE, key(), LIFETIME, secure=request.is_secure, httponly=True, samesite="Lax")
    return response


def today() -> str:
    """By the clock of the computer that runs the app, which is usually in the same room."""
    return date.today().isoformat()
