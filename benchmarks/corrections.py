"""How the time for a phone's batch of corrections grows, with the game and the batch both ten times the size.

A correction is judged on the lines above it. So a batch that jumps up and down the sheet replays the lines between.
"""

import gc
import random
from functools import partial

from benchmarks.common import cpu_time, game_file, interleaved, ratio
from scorekeeper.game.log import Correct
from scorekeeper.game.steps import Total
from scorekeeper.notation.game_file import read_file
from scorekeeper.reports.sheet import lay_out
from tests.support.games import check


def corrected(game, numbers):
    for number in numbers:
        game = game.add(Correct(number, (Total(350),), "2026-01-02T20:15"))
    return lay_out(game)


def measure():
    games = [check(read_file(game_file(turns))).game() for turns in (130, 1300)]
    gc.freeze()
    for order, arrange in (
        ("down the sheet", list),
        ("in no order", lambda lines: random.Random(1).sample(lines, len(lines))),
    ):
        batches = (partial(corrected, game, arrange(range(1, len(game.lines), 13))) for game in games)
        usual, long = interleaved(7, *(partial(cpu_time, batch) for batch in batches))
        yield ratio(f"100 corrections to 1,300 turns, {order}, against 10 to 130: CPU time", long, usual, 15)
    gc.unfreeze()
