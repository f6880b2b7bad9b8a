"""Names, and other short text that people type."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Literal

from scorekeeper.errors import Unreadable
from scorekeeper.facts import Fact
from scorekeeper.game.limits import MAX_NAME, MAX_PLAYERS
from scorekeeper.game.players import name_key
from scorekeeper.language import messages
from scorekeeper.rules.refusals import Refused
from scorekeeper.words.formats import fill, tr

HEADERS = ("Rules", "Players", "Date")
# Phones and word processors curl the quotes that people type.
QUOTED = re.compile(r'"((?:[^"]|"")*+)"|[“„]([^“”]*)[”“]')
RESERVED = {*map(name_key, HEADERS), "end", "play on"}
# Direction overrides would turn the figures beside a name back to front. The rest come unseen with pasted text.
_UNSEEN = re.compile("[\u202a-\u202e\u2066-\u2069\u200b\u200e\u200f\ufeff]")
# These shape the letters of some scripts, and hold an emoji together. Only around a word do they mean nothing.
_JOINERS = re.compile("[\u00ad\u034f\u061c\u180e\u200c\u200d\u2060-\u2064]+")
_OUTSIDE_A_WORD = re.compile(r"""[\s!-/:-@\[-`{-~“”„−–•]?""")
_VIRAMA = 9
_TOO_LONG = messages(
    "too long",
    {
        "name": "A name can have {most} characters at most. Shorten {text:quoted}.",
        "reason": "A reason can have {most} characters at most. Shorten {text:quoted}.",
        "rule": "A rule can have {most} characters at most. Shorten {text:quoted}.",
        "title": "A title can have {most} characters at most. Shorten {text:quoted}.",
    },
)
_EMPTY = messages(
    "left empty", {"name": "Type a name.", "reason": "Type a reason.", "rule": "Type a rule.", "title": "Type a title."}
)


def visible(text: str) -> str:
    """Without the invisible marks that come with pasted text."""
    return _JOINERS.sub(_if_inside_a_word, _UNSEEN.sub("", text))


def _if_inside_a_word(marks: re.Match[str]) -> str:
    text, (start, end) = marks.string, marks.span()
    before, after = text[start - 1 : start], text[end : end + 1]
    ends_a_letter = before and unicodedata.combining(before) == _VIRAMA
    outside = _OUTSIDE_A_WORD.fullmatch(before) or _OUTSIDE_A_WORD.fullmatch(after)
    return "" if outside and not ends_a_letter else marks[0]


def clean_text(text: str, what: Literal["name", "reason", "rule", "title"], most: int) -> str:
    """One tidy line of at most `most` characters."""
    text = " ".join(visible(text).split())
    if len(text) <= 8 * most:  # Normalising a long run of accents takes quadratic time.
        text = unicodedata.normalize("NFC", text)
    if len(text) > most:
        raise Unreadable(fill(_TOO_LONG[what], most=most, text=text))
    kinds = {unicodedata.category(character) for character in text}
    if kinds & {"Cc", "Cs"}:
        raise Unreadable(tr("{text:quoted} holds a character that cannot be shown. Type it again.", text=text))
    if kinds <= {"Cf", "Zs"}:
        raise Unreadable(_EMPTY[what])
    return text


def clean_name(text: str, taken: Iterable[str] = ()) -> str:
    name = clean_text(text, "name", MAX_NAME)
    if name_key(name) in map(name_key, taken):
        raise Unreadable(Fact(Refused.NAME_TAKEN, name=name))
    return name


def check_room_for(players: int) -> None:
    if players > MAX_PLAYERS:
        raise Unreadable(Fact(Refused.TOO_MANY_PLAYERS, most=MAX_PLAYERS))


def clean_names(texts: Iterable[str]) -> tuple[str, ...]:
    names: list[str] = []
    for text in texts:
        names.append(clean_name(text, names))
        check_room_for(len(names))
    return tuple(names)


def take_name(text: str, stops: str) -> tuple[str, str]:
    """Split off a leading name, quoted or not. The rest is empty or starts with one of `stops`."""
    text = text.strip()
    if found := QUOTED.match(text):
        rest = text[found.end() :].lstrip()
        if not rest or rest[0] in stops:
            return unquote(*found.groups()), rest
    if text.startswith('"'):
        raise Unreadable(
            tr(
                "The quotes in {text:quoted} do not match. Write a name like {example}.",
                text=text,
                example='"Smith, Jr."',
            )
        )
    name = re.split(f"[{stops}]", text, maxsplit=1)[0]
    return name, text[len(name) :]


def split_names(text: str) -> Iterator[str]:
    while text := text.lstrip(",; "):
        name, text = take_name(text, ",;")
        yield name


def write_name(name: str) -> str:
    confusing = name_key(name) in RESERVED or name.startswith("#") or re.search('[,;:"“”„]', name)
    return quote(name) if confusing else name


def quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def unquote(straight: str | None, curly: str) -> str:
    """From the two groups of QUOTED."""
    return curly if straight is None else straight.replace('""', '"')
