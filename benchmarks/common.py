import gc
import random
import resource
import subprocess
import time
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from scorekeeper.notation.export import export
from scorekeeper.notation.rulesets import read_rules
from tests.support.games import rolled_game
from tests.support.server import Server

SIX = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
BANK = "roll 115234; keep 115; bank"


class Figure(NamedTuple):
    measure: str
    value: float
    most: float
    unit: str
    detail: str

    @property
    def met(self):
        return self.value <= self.most

    def __str__(self):
        result = (
            f"{round(self.value, 2):g}{self.unit} | {self.most:g}{self.unit} | {'met' if self.met else '**missed**'}"
        )
        return f"| {self.measure} | {result} | {self.detail} |"


def ratio(measure, seconds, baseline, most):
    return Figure(measure, seconds / baseline, most, "×", f"{seconds * 1000:,.1f} ms against {baseline * 1000:,.1f} ms")


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def cpu_time(action):
    """Other programs on the machine add to the time on the clock, and hardly to this."""
    gc.collect()  # So that no sample pays for the garbage of the one before.
    start = time.process_time()
    action()
    return time.process_time() - start


def cpu_time_of_process(*words):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(words, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def interleaved(rounds, *samplers):
    """The median of each, taken in turn so that drift in the machine touches all alike."""
    return [
        median(samples) for samples in zip(*([sample() for sample in samplers] for _ in range(rounds)), strict=True)
    ]


def game_file(turns):
    """Six players, every roll entered, and a target that is out of reach."""
    return export(rolled_game(random.Random(turns), read_rules("target=9999950"), SIX, turns))


@contextmanager
def fresh_server():
    with TemporaryDirectory() as folder, Server(folder) as server:
        yield server
        server.stop()


def succeeded(response):
    assert response.status == 200, response.data[:200]
    return response
