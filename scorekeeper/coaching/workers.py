"""The child processes in which the solver runs."""

from scorekeeper.web.jobs import Workers
from scorekeeper.web.per_app import PerApp

solver_workers = PerApp(lambda: Workers("working out the odds", time_limit=180, most_waiting=6))
