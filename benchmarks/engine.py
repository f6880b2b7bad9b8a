"""The solver's speed, and how replay grows with a game's length."""

import gc
import random
import sys
import tracemalloc
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import SIX, Figure, cpu_time, cpu_time_of_process, game_file, interleaved, ratio
from scorekeeper.app import create_app
from scorekeeper.db.database import Database
from scorekeeper.importing.report import check
from scorekeeper.notation.export import export
from scorekeeper.notation.game_file import read_file
from scorekeeper.notation.spreadsheets import write_csv
from scorekeeper.reports.sheet import lay_out
from scorekeeper.rules.presets import PRESETS
from scorekeeper.web.address import Address
from tests.support.client import Client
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


def long_sheet(turns):
    rng, rounds = random.Random(turns), range(1, turns // len(SIX) + 1)
    rows = [["Round", *SIX], *([number, *(rng.choice((0, 300, 350, 600)) for _ in SIX)] for number in rounds)]
    return write_csv([*rows, ["Rules", "target=9999950"]])


def imports():
    """The whole request: reading, checking, and storing the game."""
    with TemporaryDirectory() as folder:
        app = create_app(Database(Path(folder)), Address())
        app.test_client_class = Client
        client = app.test_client()

        def import_game(text):
            assert client.send("/import", text=text, do="keep").status_code == 303

        for kind, write in (("a game file", game_file), ("a sheet", long_sheet)):
            samplers = (partial(cpu_time, partial(import_game, write(turns))) for turns in (132, 1320))
            usual, long = interleaved(5, *samplers)
            yield ratio(f"Import {kind} of 1,320 turns, against 132: CPU time", long, usual, 12)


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
    yield from imports()
    gc.unfreeze()
    yield ratio("Check, lay out and export 1,300 turns, against 130: CPU time", long, usual, 12)
    usual, long = map(peak_memory, texts)
    yield Figure("The same: memory", long / usual, 12, "×", f"{long / 1e6:.2f} MB against {usual / 1e6:.2f} MB")
