"""Numbers, dice and lists as players read them, and filling in a message's fields."""

import re
from collections.abc import Callable, Iterable, Mapping, Sized
from datetime import datetime
from functools import reduce
from typing import Any

from babel.lists import format_list
from babel.numbers import format_percent, get_group_symbol

from scorekeeper.language import Message, locale_of, messages, spoken
from scorekeeper.rules.options import OPTIONS

FORMS = messages(
    "form",
    {
        "count": "{count:0=no|1=a|2=two|3=three|4=four|5=five|6=six|7=seven|#}",
        "nth": "{count:1=first|2=second|3=third|4=fourth|5=fifth|sixth}",
        "in_turn": "{earlier}, then {later}",
        "quoted": "“{text}”",
        "moment": "{date}, {time}",
    },
)


def figure(points: float) -> str:
    return f"{round(points):,}".replace(",", get_group_symbol(locale_of(spoken()))).replace("-", "−")


def signed(points: float) -> str:
    return f"+{figure(points)}" if round(points) > 0 else figure(points)


def percent(chance: float, places: int = 1) -> str:
    """A chance that is rounded neither to never nor to always."""
    least = 10 ** -(places + 2)
    if 0 < chance < least / 2:
        return tr("under {chance}", chance=percent(least, places))
    if 1 - least / 2 <= chance < 1 - 1e-9:
        return tr("over {chance}", chance=percent(1 - least, places))
    rounded = round(chance, places + 2) or 0  # Which is never -0.
    return format_percent(rounded, locale=locale_of(spoken()), decimal_quantization=False).replace("-", "−")


def spaced(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def listed(items: Iterable[object], joiner: str = "and") -> str:
    words = list(map(_plain, items))
    text = format_list(words, "or" if joiner == "or" else "standard", locale_of(spoken()))
    if len(words) > 1 and spoken() == "es":  # Intl knows that Spanish says "e Inés" and "u Olga", and Babel does not.
        instead, before = ("u", "o|ho|8|11$") if joiner == "or" else ("e", "i|hi(?![ae])")
        if re.match(before, words[-1], re.IGNORECASE):
            return f"{text[: -len(words[-1]) - 2]}{instead} {words[-1]}"
    return text


def in_turn(steps: Iterable[str]) -> str:
    return reduce(lambda earlier, later: fill(FORMS["in_turn"], earlier=earlier, later=later), steps)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def excerpt(text: str, longest: int = 160) -> str:
    """Enough of somebody's input to find it by, with nothing in it that a terminal would obey."""
    text = "".join(each if each.isprintable() else " " for each in text.strip()[: longest + 1])
    return f"{text[:longest]}…" if len(text) > longest else text


def quoted(text: str) -> str:
    return fill(FORMS["quoted"], text=excerpt(text, 40))


def nearest(word: str, known: Iterable[str], cutoff: float = 0.5) -> str | None:
    from difflib import get_close_matches

    by_folded = {each.casefold(): each for each in known}
    close = get_close_matches(word[:60].casefold(), by_folded, 1, cutoff)
    return by_folded[close[0]] if close else None


def advice_on(word: str, known: Iterable[str]) -> str:
    """To follow a sentence which says that `word` is not known."""
    known = list(known)
    close = nearest(word, known)
    return tr("Did you mean {meant:quoted}?", meant=close) if close else tr("Use {known:or}.", known=known)


def when(stamp: str) -> str:
    """An ISO date, or date and time, as people read it."""
    from babel.dates import format_date, format_time

    moment, locale = datetime.fromisoformat(stamp), locale_of(spoken())
    date = format_date(moment, "medium", locale)
    if "T" not in stamp:
        return date
    return fill(FORMS["moment"], date=date, time=format_time(moment.time(), "short", locale=locale))


def _plain(value: Any) -> str:
    return value if isinstance(value, str) else figure(value) if isinstance(value, int | float) else str(value)


_FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}")
_CHOICE = re.compile(r"\{(\w+):([^{}]*\|[^{}]*)\}")
FORMATS: dict[str | None, Callable[[Any], str]] = {
    None: _plain,
    "and": listed,
    "count": lambda count: fill(FORMS["count"], count=count),
    "Count": lambda count: capital(fill(FORMS["count"], count=count)),
    "faces": spaced,
    "in_turn": lambda keeps: in_turn(map(spaced, keeps)),
    "label": lambda option: str(OPTIONS[option].label),
    "lower": lambda text: str(text).lower(),
    "nth": lambda count: fill(FORMS["nth"], count=count),
    "or": lambda items: listed(items, "or"),
    "percent": percent,
    "quoted": quoted,
    "signed": signed,
    "when": when,
}


def _chosen(forms: str, value: Any) -> str:
    """The form for this very number, or else for its plural category, or else the last. A list is its length."""
    count = len(value) if isinstance(value, Sized) else value
    *keyed, last = forms.split("|")
    by_key = dict(form.split("=", 1) for form in keyed)
    form = by_key.get(str(count), by_key.get(locale_of(spoken()).plural_form(count), last))
    return form.replace("#", figure(count))


def pieces(message: Message, values: Mapping[str, Any]) -> list[str]:
    """The message's own words, and between them each field as it is written."""
    text, choices = str(message), 1
    while choices:  # One may stand inside another.
        text, choices = _CHOICE.subn(lambda choice: _chosen(choice[2], values[choice[1]]), text)
    first, *rest = _FIELD.split(text)
    found = [first]
    for name, format, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        found += [FORMATS[format](values[name]), after]
    return found


def fill(message: Message, /, **values: Any) -> str:
    """Fields are written {name}, {name:format} or {name:one=# die|# dice}, as docs/languages.md explains."""
    return "".join(pieces(message, values))


def tr(english: str, /, **values: Any) -> str:
    return fill(Message(english), **values)


def pgettext(context: str, english: str, /, **values: Any) -> str:
    """For a word or two that mean something else in another place."""
    return fill(Message(english, context), **values)
