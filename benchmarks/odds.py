"""An update of the chance of winning, on an idle server that has solved the rules."""

import json
from itertools import cycle

from benchmarks.common import SIX, fresh_server, interleaved, ratio, succeeded, timed
from scorekeeper.rules.presets import PRESETS
from tests.support.server import Phone

# Half of the updates come in mid-turn. Early in a game there are the most turns still to follow.
STEPS = ("keep 1", "keep 444; keep 1; bank", "keep 5", "farkle")
UPDATES = 48


def update_against_healthz(server, preset):
    phone, steps = Phone(server.port), cycle(STEPS)
    game = phone.open_game(f"Rules: {preset}\nPlayers: {', '.join(SIX)}")
    phone.request(f"{game}/coach", {"coach": "on"})
    while (first := phone.request(f"{game}/chances")).status != 200:
        assert json.loads(first.data)["retry"]

    def get(path):
        return timed(lambda: succeeded(phone.request(path)))

    def update():
        succeeded(phone.enter(next(steps)))
        return get(f"{game}/chances")

    return interleaved(UPDATES, update, lambda: get("/healthz"))


def measure():
    with fresh_server() as server:
        times = {preset: update_against_healthz(server, preset) for preset in PRESETS}
    preset = max(times, key=lambda each: times[each][0] / times[each][1])
    name = f"Six players' chances of winning under the slowest preset (`{preset}`), against `/healthz`"
    yield ratio(name, *times[preset], 50)
