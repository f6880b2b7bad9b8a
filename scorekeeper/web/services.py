"""What one running app owns."""

from flask import current_app

from scorekeeper.store.database import Database
from scorekeeper.store.games import Games
from scorekeeper.store.scorebooks import Scorebooks
from scorekeeper.web.address import Address
from scorekeeper.web.feed import Feed
from scorekeeper.web.throttle import Throttle
from scorekeeper.web.worker import Worker


class Services:
    def __init__(self, database: Database, address: Address) -> None:
        self.address = address
        self.games = Games(database)
        self.scorebooks = Scorebooks(database)
        self.printer = Worker("making PDFs", time_limit=180, most_waiting=8)
        self.solver = Worker("working out the odds", time_limit=180, most_waiting=4)
        self.new_games = Throttle("new games", burst=200, every=10)
        self.new_pdfs = Throttle("PDFs", burst=100, every=5)
        self.feed = Feed(self.games)


def services() -> Services:
    found: Services = current_app.extensions["scorekeeper"]
    return found
