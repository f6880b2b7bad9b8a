"""Reviews finished games in the background, one at a time, for the players' pages."""

import logging
import threading
import time

from scorekeeper.coaching.store import Reviews
from scorekeeper.coaching.workers import solver_workers
from scorekeeper.errors import Erased, Unavailable
from scorekeeper.games.store import Games, game_store
from scorekeeper.odds.results import turns_with_dice
from scorekeeper.odds.solver import given_away
from scorekeeper.web.jobs import Workers
from scorekeeper.web.per_app import PerApp, app_database

# All scorebooks together count as one table, so that they hold one of the solver's processes at most.
_TABLE = "players' pages"
# Replaying a game holds up the server's other threads, so rest this many times as long as it took.
_REST = 4


class Reviewer:
    def __init__(self, games: Games, reviews: Reviews, workers: Workers) -> None:
        self.reviews = reviews
        self._games, self._workers = games, workers
        self._lock = threading.Lock()
        self._scorebooks: list[int] = []
        self._failed: set[tuple[str, int]] = set()

    def catch_up(self, scorebook: int | None) -> None:
        """Returns at once."""
        with self._lock:
            if scorebook is None or scorebook in self._scorebooks:
                return
            self._scorebooks.append(scorebook)
            if len(self._scorebooks) == 1:
                threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        while True:
            try:
                self._review_all(self._scorebooks[0])
            except (Unavailable, Erased):
                pass  # The solver is busy or stopping, the disk in trouble or a game gone. The next visit carries on.
            except Exception:
                logging.getLogger(__name__).exception("A game could not be reviewed.")
            with self._lock:
                del self._scorebooks[0]
                if not self._scorebooks:
                    return

    def _review_all(self, scorebook: int) -> None:
        # One that has failed goes last, so that it cannot keep the others from their turn.
        for wanted in sorted(self.reviews.wanted(scorebook), key=lambda each: each in self._failed):
            try:
                self._review(*wanted)
            except Exception:
                self._failed.add(wanted)
                raise

    def _review(self, game_id: str, revision: int) -> None:
        start = time.thread_time()
        log = self._games.load(game_id, revision)
        time.sleep(_REST * (time.thread_time() - start))
        found = {}
        if turns := turns_with_dice(log.game.played):  # A game scored by points alone need not wake the solver.
            job = self._workers.start((_TABLE, game_id, log.revision), _TABLE, given_away, turns)
            found = job.answer(wait=self._workers.time_limit)
        self.reviews.save(game_id, log.revision, found)


game_reviewer = PerApp(lambda: Reviewer(game_store(), Reviews(app_database()), solver_workers()))
