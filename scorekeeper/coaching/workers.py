"""The child processes in which the solver runs."""

from scorekeeper.language import Message
from scorekeeper.web.jobs import Workers
from scorekeeper.web.per_app import PerApp

_BUSY = Message("Scorekeeper is still working out the odds. Try again in a moment.")
solver_workers = PerApp(lambda: Workers(_BUSY, time_limit=180, most_waiting=6))
