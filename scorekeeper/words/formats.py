"""Numbers, dice and lists as players read them, and filling a sentence's template with them."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any

COUNTS = ("no", "a", "two", "three", "four", "five", "six", "seven")
ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth")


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


def when(stamp: str) -> str:
    """An ISO date, or date and time, as people read it."""
    moment = datetime.fromisoformat(stamp)
    return f"{moment.day} {moment:%b %Y}" + (f", {moment:%H:%M}" if "T" in stamp else "")


def _plain(value: Any) -> str:
    return figure(value) if isinstance(value, int | float) else str(value)


_FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}")
_FORMATS: dict[str | None, Callable[[Any], str]] = {
    None: _plain,
    "and": lambda items: listed(map(str, items)),
    "changes": lambda count: counted(count, "change"),
    "count": COUNTS.__getitem__,
    "Count": lambda count: capital(COUNTS[count]),
    "dice": dice_count,
    "faces": spaced,
    "nth": ORDINALS.__getitem__,
    "or": lambda items: listed(items, "or"),
    "percent": percent,
    "quoted": quoted,
    "rounds": lambda count: counted(count, "round"),
    "signed": signed,
    "turns": lambda count: counted(count, "turn"),
    "when": when,
}


def fill(template: str, /, **values: Any) -> str:
    """Fields are written {name} or {name:format}. A number with no format is a figure, such as 1,500."""
    return _FIELD.sub(lambda field: _FORMATS[field[2]](values[field[1]]), template)
