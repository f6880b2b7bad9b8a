"""Names, and other short text that people type."""

import re
import unicodedata
from collections.abc import Iterable

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_NAME, MAX_PLAYERS
from scorekeeper.rules.words import quoted

# Direction overrides would turn the figures beside a name back to front. The rest come unseen with pasted text.
_UNSEEN = re.compile("[\u202a-\u202e\u2066-\u2069\u200b\u200e\u200f\ufeff]")


def clean_text(text: str, what: str, most: int) -> str:
    """One tidy line of at most `most` characters."""
    text = " ".join(_UNSEEN.sub("", text).split())
    if len(text) <= 8 * most:  # Normalising a long run of accents takes quadratic time.
        text = unicodedata.normalize("NFC", text)
    if len(text) > most:
        raise Unreadable(f"A {what} can have {most} characters at most. Shorten {quoted(text)}.")
    kinds = {unicodedata.category(character) for character in text}
    if kinds & {"Cc", "Cs"}:
        raise Unreadable(f"That {what} holds a character that cannot be shown. Type it again.")
    if kinds <= {"Cf", "Zs"}:
        raise Unreadable(f"Type a {what}.")
    return text


def name_key(name: str) -> str:
    """What two names must share to be the same name."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def clean_name(text: str, taken: Iterable[str] = ()) -> str:
    name = clean_text(text, "name", MAX_NAME)
    if name_key(name) in map(name_key, taken):
        raise Unreadable(f"There is already a player called {name}. Add an initial to tell them apart.")
    return name


def check_room_for(players: int) -> None:
    if players > MAX_PLAYERS:
        raise Unreadable(f"A game can have {MAX_PLAYERS} players at most.")


def clean_names(texts: Iterable[str]) -> tuple[str, ...]:
    names: list[str] = []
    for text in texts:
        names.append(clean_name(text, names))
        check_room_for(len(names))
    return tuple(names)
