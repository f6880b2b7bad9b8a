"""Every page that reads a whole scorebook, with 1,000 games in it.

By the clock, as medians taken in turn, and while the games are still being reviewed in the background.
"""

import random
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.common import SIX, interleaved, ratio, succeeded, timed
from scorekeeper.db.database import Database, new_key
from scorekeeper.games.store import Games
from scorekeeper.rules.options import Ruleset
from scorekeeper.web.keys import Keys
from tests.support.games import rolled_game
from tests.support.server import Phone, Server

PAGES = {
    "What Home asks the computer": "/api/scorebook/unfinished",
    "What the Scorebook asks it": "/api/scorebook/all",
    "The records sorted by average turn": "/scorebook/records?sort=average",
    "The page of a player who is in every game": "/scorebook/player?name=Ann",
    "The players as CSV": "/scorebook/players.csv",
}


def fill(folder, key):
    """Forty games of two to six players from among 36, each stored 25 times. One in ten is unfinished."""
    rng, database = random.Random(1), Database(folder)
    games, scorebook = Games(database), Keys(database).open(key)
    guests = [*SIX[1:], *(f"Guest {number}" for number in range(30))]
    for number in range(40):
        names = [SIX[0], *rng.sample(guests, 1 + number % 5)]
        game = rolled_game(rng, Ruleset(), names, turns=1000 if number % 10 else 20)
        for _ in range(25):
            games.create(scorebook, game)
    database.close()


def measure():
    with TemporaryDirectory() as folder:
        key = new_key()
        fill(Path(folder), key)
        with Server(folder) as server:
            phone = Phone(server.port)
            phone.cookies["scorebook"] = key

            def get(path):
                return timed(lambda: succeeded(phone.request(path, Accept_Encoding="gzip")))

            def warm_healthz():
                """The first after a page is slower, which would flatter the pages."""
                return median(get("/healthz") for _ in range(9))

            assert b"in 900 games" in phone.request("/scorebook/player?name=Ann").data
            healthz, *pages = interleaved(40, warm_healthz, *(partial(get, path) for path in PAGES.values()))
            server.stop()
    for name, seconds in zip(PAGES, pages, strict=True):
        yield ratio(f"{name}, with 1,000 games, against `/healthz`", seconds, healthz, 100)
