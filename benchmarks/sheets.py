"""What a PDF costs, and what it costs everyone else."""

import subprocess
import sys
import threading
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.common import BANK, fresh_server, game_file, interleaved, ratio, succeeded, timed
from tests.support.server import COMMAND, Phone


def measure():
    with fresh_server() as server, TemporaryDirectory() as folder:
        printer, scorer, folder = Phone(server.port), Phone(server.port), Path(folder)
        (folder / "empty.html").write_text("<p></p>")
        (folder / "game.txt").write_text(game_file(130))
        for phone in (printer, scorer):
            phone.open_game(game_file(130))

        def sheet():
            for steps in (BANK, "undo"):  # So that the last PDF is out of date.
                succeeded(printer.enter(steps))
            return timed(lambda: succeeded(printer.request(f"{printer.game}/sheet.pdf")))

        def command(*words):
            return timed(lambda: subprocess.run(words, cwd=folder, check=True))

        def banks():
            return median(time.sleep(0.02) or timed(lambda: succeeded(scorer.enter(BANK))) for _ in range(150))

        sheet()
        filled, whole, empty = interleaved(
            7,
            sheet,
            lambda: command(*COMMAND, "sheet", "game.txt", "-o", "sheet.pdf"),
            lambda: command(sys.executable, "-m", "weasyprint", "empty.html", "empty.pdf"),
        )
        scorer.connection.close()  # The server may have hung up on it by now.
        unloaded, done = banks(), threading.Event()
        printing = threading.Thread(target=lambda: [sheet() for _ in range(50) if not done.is_set()])
        printing.start()
        loaded = banks()
        done.set()
        printing.join()
    yield ratio("A filled six-player sheet from the app, against WeasyPrint on an empty page", filled, empty, 1.5)
    yield ratio("The same from `scorekeeper sheet`, start-up included", whole, empty, 1.5)
    yield ratio("A bank while PDFs render back to back, against an unloaded one", loaded, unloaded, 2)
