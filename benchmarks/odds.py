"""The coach and the chance of winning, on an idle server."""

import json
import subprocess
import sys
from itertools import cycle
from pathlib import Path

from benchmarks.common import SIX, Figure, fresh_server, interleaved, ratio, succeeded, timed
from benchmarks.engine import IMPORT_NUMPY
from scorekeeper.rules.presets import PRESETS
from tests.support.server import Phone

# Half of the updates come in mid-turn. Early in a game there are the most turns still to follow.
STEPS = ("keep 1", "keep 444; keep 1; bank", "keep 5", "farkle")
UPDATES = 48


class CoachedGame:
    def __init__(self, server, rules, players):
        self.phone, self.steps = Phone(server.port), cycle(STEPS)
        self.path = self.phone.open_game(f"Rules: {rules}\nPlayers: {', '.join(SIX[:players])}")
        self.phone.request(f"{self.path}/coach", {"coach": "on"})

    def answered(self, path):
        while (response := self.phone.request(path)).status != 200:
            assert json.loads(response.data)["retry"]

    def advice(self):
        return timed(lambda: self.answered(f"{self.path}/coach?after={self.phone.head}&slots=1&keep=1"))

    def chances(self):
        return timed(lambda: self.answered(f"{self.path}/chances"))

    def against_healthz(self, ask):
        def update():
            succeeded(self.phone.enter(next(self.steps)))
            return ask()

        return interleaved(UPDATES, update, lambda: timed(lambda: self.answered("/healthz")))


def first_advice(server, preset):
    """For two, which takes the most solving. Each target makes the rules new to the solver."""
    targets = (PRESETS[preset].rules.target + more for more in (50, 100, 150))
    games = (CoachedGame(server, f"{preset}, target={target}", 2) for target in targets)
    numpy = [sys.executable, "-c", IMPORT_NUMPY]
    return interleaved(3, lambda: next(games).advice(), lambda: timed(lambda: subprocess.run(numpy, check=True)))


def later(server, preset, what):
    game = CoachedGame(server, preset, 6)
    game.chances()
    return game.against_healthz(getattr(game, what))


def slowest(name, times, most):
    preset = max(times, key=lambda each: times[each][0] / times[each][1])
    return ratio(name.format(f"under the slowest preset (`{preset}`)"), *times[preset], most)


def peak_of_children(server):
    """In megabytes."""
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    statuses = (Path(f"/proc/{child}/status").read_text() for each in lists for child in each.read_text().split())
    return max(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) / 1000


def measure():
    with fresh_server() as server:
        chances = {preset: later(server, preset, "chances") for preset in PRESETS}
        advice = {preset: later(server, preset, "advice") for preset in PRESETS}
        first = {preset: first_advice(server, preset) for preset in PRESETS}
        memory = peak_of_children(server)
    yield slowest("Six players' chances of winning {}, against `/healthz`", chances, 50)
    yield slowest("Advice for six players {}, against `/healthz`", advice, 100)
    yield slowest("The first advice for two players {}, against importing NumPy", first, 10)
    yield Figure("The solver's memory, after all of those", memory, 300, " MB", "peak resident size")
