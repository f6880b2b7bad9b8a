"""The language that is being spoken, and each message's text in it.

It knows nothing of the web, since the command line and the processes that make PDFs translate too.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from html import escape
from typing import TypeVar

from babel import Locale

from scorekeeper.paths import TRANSLATIONS

K = TypeVar("K")

ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.stem for path in TRANSLATIONS.glob("[a-z][a-z].po")))

_spoken = ContextVar("language", default=ENGLISH)


def spoken() -> str:
    return _spoken.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def in_every_language(say: Callable[[], str]) -> set[str]:
    said = set()
    for language in LANGUAGES:
        with speaking(language):
            said.add(say())
    return said


@cache
def locale_of(language: str) -> Locale:
    """For its plurals, lists, figures and dates. Our English puts the day first, and no comma before "and"."""
    return Locale.parse("en_GB" if language == ENGLISH else language)


@cache
def _catalogue(language: str) -> dict["Message", str]:
    if language == ENGLISH:
        return {}
    from babel.messages.pofile import read_po

    with (TRANSLATIONS / f"{language}.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id and entry.string and not entry.fuzzy]
    found = {Message(str(entry.id), entry.context or ""): str(entry.string) for entry in entries}
    # A mistyped field could not be filled in, and one language's slip must not stop the others' pages.
    return {message: text for message, text in found.items() if _fields(text) == _fields(message.english)}


def _fields(text: str) -> set[str]:
    return set(re.findall(r"\{(\w+)", text))


@dataclass(frozen=True)
class Message:
    """English text that is translated whenever it is made a string. `words.formats.fill` fills in its fields."""

    english: str
    context: str = ""
    """It tells apart words that are alike only in English."""

    def __str__(self) -> str:
        return _catalogue(spoken()).get(self, self.english)

    # These two let a form take it as a label or a refusal.
    def __html__(self) -> str:
        return escape(str(self))

    def __mod__(self, _: object) -> str:
        return str(self)


def messages(context: str, table: Mapping[K, str]) -> dict[K, Message]:
    return {key: Message(english, context) for key, english in table.items()}


def groups(tables: Mapping[str, Mapping[str, str]]) -> dict[str, dict[str, Message]]:
    """Each table's name is the context of its messages."""
    return {name: messages(name, table) for name, table in tables.items()}
