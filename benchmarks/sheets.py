"""What a PDF costs, and what it costs everyone else."""

import sys
import threading
import time
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.common import BANK, cpu_time_of_process, fresh_server, game_file, interleaved, ratio, succeeded, timed
from tests.support.server import Phone

BLANKS = {
    "The six-player blank sheet": "layout=six",
    "A blank sheet for two": "layout=two",
    "A blank sheet for twelve": "columns=12",
    "A blank sheet in large print": "layout=large",
    "Two cards to a page": "layout=halves",
    "Four cards to a page": "layout=quarters",
    "The chart card": "layout=chart",
    "The strategy card": "layout=strategy",
}
FILLED = {"A filled six-player sheet": "", "The same in large print": "large_print=yes"}


def measure():
    with fresh_server() as server, TemporaryDirectory() as folder:
        printer, scorer, empty = Phone(server.port), Phone(server.port), Path(folder, "empty.html")
        empty.write_text("<p></p>")
        for phone in (printer, scorer):
            phone.open_game(game_file(130))
        numbers = count()

        def fetch(address):
            succeeded(printer.request(f"{address}&title=Game+{next(numbers)}"))  # A new title is a new PDF.

        def cost(address):
            before = _cpu_time_of_the_app(server)
            fetch(address)
            return _cpu_time_of_the_app(server) - before

        addresses = {name: f"/blank.pdf?rules=boxed&{query}" for name, query in BLANKS.items()}
        addresses |= {name: f"{printer.game}/sheet.pdf?{query}" for name, query in FILLED.items()}
        fetch(addresses["The strategy card"])  # This starts both of the app's child processes.
        baseline, *costs = interleaved(
            5,
            partial(cpu_time_of_process, sys.executable, "-m", "weasyprint", empty, empty.with_suffix(".pdf")),
            *(partial(cost, address) for address in addresses.values()),
        )
        scorer.connection.close()  # The server may have hung up on it by now.
        unloaded, loaded = _banks_beside(scorer, partial(fetch, addresses["A filled six-player sheet"]))
    for name, seconds in zip(addresses, costs, strict=True):
        yield ratio(f"{name}, from the app, against WeasyPrint on an empty page", seconds, baseline, 1.5)
    yield ratio("A bank while PDFs render back to back, against an unloaded one", loaded, unloaded, 2)


def _cpu_time_of_the_app(server):
    app = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (app, *app.children(recursive=True)))


def _banks_beside(scorer, work):
    """A bank's time by the clock, alone and during `work`. The two take turns, so that other programs slow both."""

    def bank():
        time.sleep(0.02)
        return timed(lambda: succeeded(scorer.enter(BANK)))

    def alone():
        return median(bank() for _ in range(25))

    def during():
        working = threading.Thread(target=work)
        working.start()
        times = [bank() for _ in range(25)]
        working.join()
        return median(times)

    return interleaved(7, alone, during)
