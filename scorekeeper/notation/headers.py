"""What stands above the turns: the headers, and titles that might have been meant as one."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.notation.lines import Remark
from scorekeeper.notation.names import HEADERS
from scorekeeper.rules.options import OPTIONS, Ruleset
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.formats import excerpt, nearest, tr
from scorekeeper.words.rules import title as rules_title

_BULLETS = r"[-*_+>•◦▪●·‣–— ]"
_HEADER = re.compile(rf"({_BULLETS}*+)((?a:{'|'.join(HEADERS)}))([*_ ]*+):(.*)", re.IGNORECASE)
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.–] ?(\d\d?) ?[-/.–] ?(\d\d?)")

# "Dice night" names no option, so that one word needs a number or a value with it.
_RULE_NAMES = {*PRESETS, *OPTIONS, *(option.label.english for option in OPTIONS.values())} - {"dice", "Dice"}
_RULE_WORDS = "|".join(sorted("[ _-]?".join(map(re.escape, re.split("[ _-]", name))) for name in _RULE_NAMES))
_OF_THE_RULES = re.compile(
    rf"(?<![a-z])(?:(?:{_RULE_WORDS})(?:s|ing)?(?![a-z])|(?:[5-7]|six|seven)[ -]?dice|dice ?(?:[:=]|[5-7]\b)"
    r"|rules? ?(?:sets?)?[*_ ]{0,3}[:=])|[1-6] ?= ?(?:\d|win)",
    re.IGNORECASE,
)


class Header(NamedTuple):
    name: str
    value: str
    marked: bool
    """With a bullet or bold marks, as a notes app or a chat leaves it."""


def find_header(line: str) -> Header | None:
    found = _HEADER.fullmatch(line)
    if not found:
        return None
    marked = bool(found[1] or found[3].strip())
    return Header(found[2].title(), found[4].strip("*_ " if marked else " "), marked)


def names_rules(title: str) -> bool:
    """Whether skipping this line might score the whole game by the wrong rules."""
    return bool(_OF_THE_RULES.search(title))


def rules_named(title: str) -> set[str]:
    """The presets and options that it names in a game file's words."""
    return {re.sub("[ _]", "-", found.casefold()) for found in _OF_THE_RULES.findall(title)}


def choose_rules(
    own: Ruleset | None,
    chosen: Ruleset | None,
    titles: Iterable[Remark],
    named_in: Callable[[str], set[str]] = rules_named,
) -> tuple[Ruleset, list[Remark]]:
    """A file's own rules outrank those chosen for it. With neither, a title that speaks of rules is refused."""
    rules, warnings = own or chosen, []
    for line, title in titles:
        named = named_in(title)
        if named and not rules:
            refusal = tr(
                "“{title}” speaks of the rules, but a title does not set them. "
                "Put a line like “{example}” in its place, or choose the rules on the page or with --rules.",
                title=excerpt(title),
                example="Rules: boxed",
            )
            raise Unreadable(refusal, line=line)
        if rules and named - {rules.preset}:
            skipped = tr("“{title}” was skipped as a title, and did not change the rules.", title=excerpt(title))
            warnings.append(Remark(line, skipped))
    if own and chosen and own.unnamed != chosen.unnamed:
        outranked = tr(
            "The file’s own rules were used, not {chosen}. Take its “{header}” line out to use others.",
            chosen=rules_title(chosen),
            header="Rules",
        )
        warnings.append(Remark(0, outranked))
    return rules or Ruleset(), warnings


def refuse_a_misspelt_header(text: str) -> None:
    found = re.match(r"(?:house |game )?([a-z]{3,8})\b ?(:?)[ =-]*(.*)", text, re.IGNORECASE)
    if not found:
        return
    names_a_preset = found[3].casefold().startswith(tuple(PRESETS))
    header = nearest(found[1], HEADERS, 0.72) if found[2] or names_a_preset else None
    if header:
        raise Unreadable(tr("{text:quoted} is not a header. Did you mean “{header}”?", text=text, header=f"{header}:"))


def read_date(text: str) -> str:
    """With the year last, nothing tells the day from the month."""
    try:
        if found := _YEAR_FIRST.fullmatch(text):
            return date(*map(int, found.groups())).isoformat()
        return datetime.fromisoformat(text.upper()).date().isoformat() if text else ""
    except ValueError:
        raise Unreadable(
            tr("{text:quoted} is not a date. Write the year, month and day, like 2026-12-25.", text=text)
        ) from None
