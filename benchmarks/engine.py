"""The solver's speed, and how replay grows with a game's length."""

import gc
import sys
import tracemalloc
from functools import partial

from benchmarks.common import Figure, cpu_time, cpu_time_of_process, game_file, interleaved, ratio
from scorekeeper.importing.report import check
from scorekeeper.notation.export import export
from scorekeeper.notation.game_file import read_file
from scorekeeper.reports.sheet import lay_out
from scorekeeper.rules.presets import PRESETS
from tests.support.server import COMMAND

# With one thread, as the solver has it. NumPy's idle threads spin, and their CPU time would flatter the solver.
IMPORT_NUMPY = "import os; os.environ.setdefault('OPENBLAS_NUM_THREADS', '1'); import numpy"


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
    odds = [partial(cpu_time_of_process, *COMMAND, "odds", "--rules", preset) for preset in PRESETS]
    numpy, *times = interleaved(11, partial(cpu_time_of_process, sys.executable, "-c", IMPORT_NUMPY), *odds)
    slowest, preset = max(zip(times, PRESETS, strict=True))
    name = f"`scorekeeper odds` for the slowest preset (`{preset}`), against importing NumPy: CPU time"
    yield ratio(name, slowest, numpy, 2.5)

    texts = game_file(130), game_file(1300)
    gc.freeze()  # As the server does. Otherwise the long game pays for walking everything that the benchmarks import.
    # The short game is run ten times over, so that both samples are as long and meet as much noise.
    usual, long = interleaved(
        9,
        lambda: cpu_time(lambda: all(round_trip(texts[0]) for _ in range(10))) / 10,
        lambda: cpu_time(lambda: round_trip(texts[1])),
    )
    gc.unfreeze()
    yield ratio("Check, lay out and export 1,300 turns, against 130: CPU time", long, usual, 12)
    usual, long = map(peak_memory, texts)
    yield Figure("The same: memory", long / usual, 12, "×", f"{long / 1e6:.2f} MB against {usual / 1e6:.2f} MB")
