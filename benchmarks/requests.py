"""Single requests on an idle server.

These go by the clock, since CPU time would leave out a bank's wait for the disk. They are medians taken in turn.
"""

from benchmarks.common import BANK, fresh_server, game_file, interleaved, ratio, succeeded, timed
from tests.support.server import Phone


def measure():
    with fresh_server() as server:
        probe = Phone(server.port)
        # Ten games of each length take ten banks each, so none grows much past its name.
        usual, long = ([Phone(server.port) for _ in range(10)] for _ in range(2))
        for phones, turns in ((usual, 130), (long, 1300)):
            text = game_file(turns)
            for phone in phones:
                phone.open_game(text)

        def bank(phones):
            phones.append(phones.pop(0))
            return timed(lambda: succeeded(phones[0].enter(BANK)))

        def get(path):
            return timed(lambda: succeeded(probe.request(path)))

        get("/blank.pdf")
        healthz, usual_bank, long_bank, blank = interleaved(
            100, lambda: get("/healthz"), lambda: bank(usual), lambda: bank(long), lambda: get("/blank.pdf")
        )
    yield ratio("A bank in a 130-turn game, against `/healthz`", usual_bank, healthz, 6)
    yield ratio("A bank in a 1,300-turn game, against the 130-turn one", long_bank, usual_bank, 2)
    yield ratio("A blank sheet asked for again, against `/healthz`", blank, healthz, 5)
