"""From a file's bytes to text, and from text to rows of cells."""

import csv
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_BYTES
from scorekeeper.importing import workbook
from scorekeeper.notation.lines import NOT_TEXT, TOO_LARGE
from scorekeeper.words.formats import pgettext, tr

SEPARATORS = "\t;,|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WORKBOOK_SECONDS = 10
_RULED_LINE = re.compile(r":?[-=_–—]{3,}:?")


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Tidied, and without the empty ones at the end."""
    lines: Sequence[int] = ()
    """Each cell's, if this was a column in the file."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def start(self) -> int:
        return next(column for column, cell in enumerate(self.cells) if cell)

    @property
    def first(self) -> str:
        return self.cells[self.start]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""

    def line_of(self, column: int) -> int:
        return self.lines[column] if column < len(self.lines) else self.line


def as_text(data: bytes) -> str:
    """A workbook's first sheet comes as CSV, in which the page lets people mend it."""
    from charset_normalizer import from_bytes

    if len(data) > MAX_BYTES:
        raise Unreadable(TOO_LARGE)
    if data.startswith(_WORKBOOKS):
        return _first_sheet(data)
    code_page = pgettext("the Windows code page in which spreadsheets save CSV", "cp1252")
    # Scores are no prose, so how much they look like it must neither rule an encoding out nor rank it.
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", code_page], threshold=inf, preemptive_behaviour=False)
    if not readings:
        raise Unreadable(NOT_TEXT)
    return str(min(readings, key=lambda reading: reading.encoding == code_page))


def _first_sheet(data: bytes) -> str:
    command = [sys.executable, "-P", workbook.__file__]
    try:
        done = subprocess.run(command, input=data, capture_output=True, check=True, timeout=_WORKBOOK_SECONDS)
    except subprocess.SubprocessError:
        raise Unreadable(
            tr(
                "This workbook is damaged, locked or too large: "
                "it can unpack to {megabytes} MB and span {cells} cells at most. Copy the scores into a new one, "
                "or save them as CSV.",
                megabytes=workbook.MAX_UNPACKED >> 20,
                cells=workbook.MAX_CELLS,
            )
        ) from None
    return done.stdout.decode()


def split_rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """Without those that are empty or only ruled across, or the marks that a chat puts around what it quotes."""
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for raw in reader:
            cells = [" ".join(cell.split()) for cell in raw]
            while cells and not cells[-1]:
                cells.pop()
            if not all(_RULED_LINE.fullmatch(cell) or cell.startswith("```") for cell in cells if cell):
                yield Row(start, cells)
            start = reader.line_num + 1
    except csv.Error:
        raise Unreadable(tr("This is too long to be a cell. Check that its quotes match."), line=start) from None
