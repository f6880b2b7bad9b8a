"""The solver's speed, and how replay grows with a game's length."""

import gc
import subprocess
import sys
import tracemalloc
from functools import partial

from benchmarks.common import Figure, game_file, interleaved, ratio, timed
from scorekeeper.game.check import check
from scorekeeper.game.export import export
from scorekeeper.game.file import read_file
from scorekeeper.game.sheet import lay_out
from scorekeeper.rules.presets import PRESETS
from tests.support.server import COMMAND


def process(*words):
    return timed(lambda: subprocess.run(words, check=True, stdout=subprocess.DEVNULL))


def round_trip(text):
    game = check(read_file(text)).game()
    return lay_out(game), export(game)


def peak_memory(text):
    gc.collect()  # Empties the free lists, whose reuse would go uncounted.
    tracemalloc.start()
    round_trip(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def measure():
    odds = [partial(process, *COMMAND, "odds", "--rules", preset) for preset in PRESETS]
    numpy, *times = interleaved(11, partial(process, sys.executable, "-c", "import numpy"), *odds)
    slowest, preset = max(zip(times, PRESETS, strict=True))
    yield ratio(f"`scorekeeper odds` for the slowest preset (`{preset}`), against importing NumPy", slowest, numpy, 2.5)

    texts = game_file(130), game_file(1300)
    usual, long = interleaved(9, *(partial(timed, partial(round_trip, text)) for text in texts))
    yield ratio("Check, lay out and export 1,300 turns, against 130: time", long, usual, 12)
    usual, long = map(peak_memory, texts)
    yield Figure("The same: memory", long / usual, 12, "×", f"{long / 1e6:.2f} MB against {usual / 1e6:.2f} MB")
