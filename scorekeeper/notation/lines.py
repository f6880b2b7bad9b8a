"""From a file's text to its lines."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_BYTES
from scorekeeper.language import Message
from scorekeeper.notation.names import visible

TOO_LARGE = Message("A file can be 1 MB at most.")
NOT_TEXT = Message("This is neither text nor a workbook. Use Save As, and choose UTF-8 text or CSV.")
UNICODE_LINE_END = re.compile("[\x85\u2028\u2029]")
_LINE_END = re.compile(r"\r\n?|\n")


class Remark(NamedTuple):
    """A problem or a warning. One about the whole file has no line."""

    line: int
    message: str


def split_lines(text: str) -> list[str]:
    """In a file with ordinary line ends, Unicode's own are only a break within a line."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise Unreadable(TOO_LARGE)
    if "\0" in text:
        raise Unreadable(NOT_TEXT)
    if not _LINE_END.search(text.strip()):
        text = UNICODE_LINE_END.sub("\n", text)
    return _LINE_END.split(visible(text))


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """A refusal in this block names that line, unless it names its own."""
    try:
        yield
    except Unreadable as error:
        raise Unreadable(error.cause, field=error.field, line=error.line or number) from None
