"""Numbers, dice and lists as players write and read them."""

import re
from collections.abc import Iterable

from scorekeeper.errors import Unreadable

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
UNIT = 50
MAX_DIGITS = 7
COUNTS = ("no", "a", "two", "three", "four", "five", "six", "seven")

_POINTS = re.compile(r"([-+−–]?)\s*(\d+|\d{1,3}(?:[,.'’\s]\d{3})+)")
_BETWEEN_DICE = re.compile(r"[\s,\-–]+")


def read_points(text: str) -> int:
    """Read 1500, 1,500, 1.500 or 1 500, with or without a sign."""
    found = _POINTS.fullmatch(" ".join(text.split()))
    if not found:
        problem = f"{quoted(text)} is not a whole number of points." if text.strip() else "The points are missing."
        raise Unreadable(f"{problem} Write them like 1500 or 1,500.")
    digits = re.sub(r"\D", "", found[2])
    if len(digits) > MAX_DIGITS:
        raise Unreadable(f"{quoted(text)} is too large. A number can have {MAX_DIGITS} digits at most.")
    return int(digits) if found[1] in ("", "+") else -int(digits)


def read_dice(text: str) -> Dice:
    """Read 115, 1 1 5, 1,1,5 or 1-1-5, in the order given."""
    faces = _BETWEEN_DICE.sub("", text)
    if not faces:
        raise Unreadable("The dice are missing. Write them like 115 or 1 1 5.")
    for face in faces:
        if not (face.isdecimal() and int(face) in FACES):
            raise Unreadable(f"{quoted(face)} is not a face of a die. Use 1 to 6.")
    return tuple(map(int, faces))


def figure(points: float) -> str:
    return f"{round(points):,}".replace("-", "−")


def signed(points: float) -> str:
    return f"+{figure(points)}" if round(points) > 0 else figure(points)


def percent(chance: float) -> str:
    """A chance that is rounded neither to never nor to always."""
    if 0 < chance < 0.0005:
        return "under 0.1%"
    if 0.9995 <= chance < 1 - 1e-9:
        return "over 99.9%"
    return f"{chance:.1%}".replace(".0%", "%")


def spaced(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def packed(dice: Iterable[int]) -> str:
    return "".join(map(str, dice))


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def dice_count(count: int) -> str:
    return counted(count, "die", "dice")


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(text: str) -> str:
    """Somebody's input, made short and safe enough for a one-line message."""
    text = "".join(c if c.isprintable() else " " for c in text.strip()[:41])
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.5) -> str | None:
    from difflib import get_close_matches

    by_folded = {each.casefold(): each for each in known}
    close = get_close_matches(word[:60].casefold(), by_folded, 1, cutoff)
    return by_folded[close[0]] if close else None


def unknown(word: str, what: str, known: Iterable[str]) -> str:
    """Say that `word` is not `what`, and offer the nearest right word."""
    known = list(known)
    close = nearest(word, known)
    advice = f"Did you mean {quoted(close)}?" if close else f"Use {listed(known, 'or')}."
    return f"{quoted(word)} is not {what}. {advice}"
