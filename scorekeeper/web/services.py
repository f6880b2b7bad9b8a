"""What one running app owns."""

from flask import current_app

from scorekeeper.store.database import Database
from scorekeeper.store.games import Games
from scorekeeper.store.nights import Nights
from scorekeeper.store.receipts import Receipts
from scorekeeper.store.reviews import Reviews
from scorekeeper.store.scorebooks import Scorebooks
from scorekeeper.store.series import Series
from scorekeeper.web.address import Address
from scorekeeper.web.boards import Boards
from scorekeeper.web.feed import Feed
from scorekeeper.web.jobs import Workers
from scorekeeper.web.reviewer import Reviewer
from scorekeeper.web.throttle import Throttle


class Services:
    def __init__(self, database: Database, address: Address) -> None:
        self.database = database
        self.address = address
        self.games = Games(database)
        self.receipts = Receipts(database)
        self.series = Series(database, self.games)
        self.nights = Nights(database, self.games)
        self.boards = Boards()
        self.scorebooks = Scorebooks(database)
        self.printer = Workers("making PDFs", time_limit=180, most_waiting=10)
        self.solver = Workers("working out the odds", time_limit=180, most_waiting=6)
        self.new_games = Throttle("new games", burst=200, every=10)
        self.new_pdfs = Throttle("PDFs", burst=100, every=5)
        self.feed = Feed(self.games, self.series)
        self.reviewer = Reviewer(self.games, Reviews(database), self.solver)

    def stop_jobs(self) -> None:
        self.printer.close()
        self.solver.close()


def services() -> Services:
    found: Services = current_app.extensions["scorekeeper"]
    return found
