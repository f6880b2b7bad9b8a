"""Steps and names as text, in all the ways that people type them."""

import re
from collections.abc import Iterator

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_REASON, MAX_STEPS
from scorekeeper.game.names import clean_text, name_key
from scorekeeper.game.steps import (
    FARKLE,
    JOINS,
    LEAVES,
    PASS,
    PIGGYBACK,
    Adjust,
    Bank,
    Kept,
    Rolled,
    Step,
    Steps,
    Total,
    Word,
)
from scorekeeper.rules.words import packed, quoted, read_dice, read_points, unknown

HEADERS = ("Rules", "Players", "Date")
TOO_MANY_STEPS = f"A game can have {MAX_STEPS:,} steps at most."

_WORDS = {step.value: step for step in (FARKLE, PIGGYBACK, PASS, JOINS, LEAVES)}
_KNOWN = ("roll", "keep", "bank", *_WORDS, "adjust")
_LETTER = r"[^\W\d_]"
_STEP = re.compile(rf"({_LETTER}*)((?:(?!{_LETTER})[^;])*);?")
_ADJUST = re.compile(r"adjust\s*([-+−–]?\s*\d(?:[,.'’ ]?\d)*)?[\s,;:]*(.*)", re.IGNORECASE)
# Phones and word processors curl the quotes that people type.
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"|[“„]([^“”]*)[”“]')
_RESERVED = {*map(name_key, HEADERS), "end"}


def read_steps(text: str) -> Steps:
    text = " ".join(text.split())
    if adjust := _ADJUST.fullmatch(text):
        return (Adjust(read_points(adjust[1] or ""), _read_reason(adjust[2])),)
    steps: list[Step] = []
    kept = False
    for found in _STEP.finditer(text):
        for step in _read_step(found[1], found[2].strip(" ,").removesuffix("."), kept):
            kept = kept or isinstance(step, Kept)
            steps.append(step)
        if len(steps) > MAX_STEPS:
            raise Unreadable(TOO_MANY_STEPS)
    if not steps:
        raise Unreadable("The steps are missing. Write something like “keep 15; bank”, “350” or “farkle”.")
    for step in (PASS, JOINS, LEAVES):
        if len(steps) > 1 and step in steps:
            raise Unreadable(f"“{step.value}” must stand alone on its line.")
    return tuple(steps)


def _read_step(word: str, rest: str, after_keep: bool) -> Iterator[Step]:
    match word.casefold():
        case "roll":
            yield Rolled(read_dice(rest))
        case "keep":
            yield Kept(read_dice(rest))
        case "bank" if not rest:
            yield Bank()
        case "bank":
            yield Bank(read_points(rest)) if after_keep else Total(read_points(rest))
        case "adjust":
            raise Unreadable("“adjust” must stand alone on its line.")
        case known if not known or known in _WORDS:
            if known:
                yield _WORDS[known]
            if rest:
                yield Total(read_points(rest))
        case _:
            raise Unreadable(unknown(word, "a step", _KNOWN))


def _read_reason(text: str) -> str:
    found = _QUOTED.fullmatch(text.rstrip("; "))
    return clean_text(_unquote(found) if found else text, "reason", MAX_REASON)


def write_steps(steps: Steps) -> str:
    return "; ".join(map(_write_step, steps))


def _write_step(step: Step) -> str:
    match step:
        case Rolled(dice):
            return f"roll {packed(dice)}"
        case Kept(dice):
            return f"keep {packed(dice)}"
        case Bank(written):
            return "bank" if written is None else f"bank {written}"
        case Total(points):
            return str(points)
        case Adjust(points, reason):
            return f"adjust {points:+} {_quote(reason)}"
        case Word():
            return step.value


def take_name(text: str, stops: str) -> tuple[str, str]:
    """Split off a leading name, quoted or not. The rest is empty or starts with one of `stops`."""
    text = text.strip()
    if found := _QUOTED.match(text):
        rest = text[found.end() :].lstrip()
        if not rest or rest[0] in stops:
            return _unquote(found), rest
    if text.startswith('"'):
        raise Unreadable(f'The quotes in {quoted(text)} do not match. Write a name like "Smith, Jr.".')
    name = re.split(f"[{stops}]", text, maxsplit=1)[0]
    return name, text[len(name) :]


def write_name(name: str) -> str:
    confusing = name_key(name) in _RESERVED or name.startswith("#") or re.search('[,;:"“”„]', name)
    return _quote(name) if confusing else name


def _quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _unquote(found: re.Match[str]) -> str:
    return found[2] if found[1] is None else found[1].replace('""', '"')
