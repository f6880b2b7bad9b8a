"""Turn a sheet's HTML into a PDF."""

import gc
import logging
import os
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from typing import Any, NamedTuple

from scorekeeper.errors import Unavailable, Unreadable
from scorekeeper.game.game import Game
from scorekeeper.language import Message, speaking
from scorekeeper.paths import STATIC
from scorekeeper.words.formats import tr

NO_PANGO = Message(
    "PDFs need the Pango library, which is not installed. On Debian or Ubuntu run "
    "“sudo apt install libpango-1.0-0 libpangoft2-1.0-0”, on macOS “brew install pango”, "
    "and on Windows install Pango through MSYS2. Then start Scorekeeper again."
)
NO_FONT = Message(
    "Some characters have no font on this computer. "
    "Install Noto for their script: on Debian, fonts-noto-core, fonts-noto-cjk or fonts-noto-color-emoji."
)
MAX_TURNS = 3000
# WeasyPrint holds a whole document in memory, at some 20 kB for each box or line, and as much for so many letters.
MAX_BOXES, _LETTERS_IN_A_BOX = 17_000, 150
# The page carries the words, in its own language.
_SAY_NO_FONT = "body { string-set: no-font attr(data-no-font) } @page { @bottom-left { content: string(no-font) } }"
# Homebrew's folder on Apple Silicon, then those that are searched when the variable is not set.
_MAC_LIBRARIES = ("/opt/homebrew/lib", "/usr/local/lib", "/usr/lib")


class NoPango(Unavailable):
    pass


class TooLong(Unreadable):
    pass


class Pdf(NamedTuple):
    data: bytes
    warnings: list[str]
    """For the log or the terminal, so in English."""


class _Collector(logging.Handler):
    """WeasyPrint logs bad CSS and missing glyphs instead of raising."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: dict[str, None] = {}

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if "instead of HarfBuzz-Subset" in message:  # Ubuntu 22.04 has no such library, and the PDF is as good.
            return
        self.messages[NO_FONT.english if ".notdef" in message else message] = None


@cache
def load_weasyprint() -> tuple[Any, Any, Any]:
    """The library, with the fonts and the stylesheet loaded once."""
    if sys.platform == "darwin":  # ctypes reads this at each search, so it is not too late to set it.
        folders = [os.environ.get("DYLD_FALLBACK_LIBRARY_PATH"), *_MAC_LIBRARIES]
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = ":".join(filter(None, folders))
    try:
        with redirect_stdout(StringIO()):  # It prints its own advice when Pango is missing.
            import weasyprint
            from weasyprint.text.fonts import FontConfiguration
    except OSError:
        raise NoPango(NO_PANGO) from None
    return weasyprint, FontConfiguration(), weasyprint.CSS(string=(STATIC / "css/paper.css").read_text("utf-8"))


def check_length(game: Game) -> None:
    """At once: writing the page of the longest game, only to find that it has too many boxes, takes seconds."""
    if len(game.played) + len(game.old_rules) + sum(map(len, game.corrections.values())) > MAX_TURNS:
        raise TooLong(
            tr(
                "This is too long for a PDF, which can hold {turns} turns and corrections. "
                "The app’s printable page has no such limit.",
                turns=MAX_TURNS,
            )
        )


def render(page: str) -> Pdf:
    if boxes(page) > MAX_BOXES:
        raise TooLong(
            tr(
                "This is too long for a PDF, which can hold {boxes} boxes and lines of text. "
                "The app’s printable page has no such limit.",
                boxes=MAX_BOXES,
            )
        )
    collector, logger = _Collector(), logging.getLogger("weasyprint")
    logger.addHandler(collector)
    try:
        weasyprint, fonts, style = load_weasyprint()

        def write(*styles: Any) -> bytes:
            gc.collect()  # The last document is full of cycles, and would otherwise still take up its memory.
            html = weasyprint.HTML(string=page, url_fetcher=weasyprint.URLFetcher(allowed_protocols={"data"}))
            return bytes(html.write_pdf(stylesheets=styles, font_config=fonts))

        data = write(style)
        if NO_FONT.english in collector.messages:  # Say so on the sheet, which is all that a phone gets to see.
            data = write(style, weasyprint.CSS(string=_SAY_NO_FONT))
    finally:
        logger.removeHandler(collector)
    return Pdf(data, list(collector.messages))


def boxes(page: str) -> int:
    """Text is escaped, so each `<` is a tag's."""
    letters = sum(len(text.strip()) for text in re.findall(">([^<]+)", page))
    return page.count("<") - page.count("</") + letters // _LETTERS_IN_A_BOX


def render_page(page: Callable[[], str], language: str) -> Pdf:
    """For a child process, which then does the work of writing the HTML too."""
    with speaking(language):
        return render(page())
