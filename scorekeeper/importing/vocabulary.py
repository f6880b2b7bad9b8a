"""What people write on a score sheet, in any of our languages, whichever is being spoken."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, partial
from typing import Literal

from scorekeeper.language import Message, in_every_language
from scorekeeper.notation.headers import rules_named
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.paper import about
from scorekeeper.words.sheet import BOXES, LEGEND

Part = Literal["points", "total"]

# Each catalogue has its own lists, of any length. Capitals and accents make no difference.
_ROUND = Message("round, rounds, rnd, rd, turn, turns, hand", "words read in a grid: a round or a turn")
_NUMBER = Message("#, no, nr, number", "words read in a grid: over the rounds’ numbers")
_ORDINAL = Message("r, st, nd, th", "words read in a grid: letters on a round’s number, as in R1 or 2nd")
_POINTS = Message("score, scores, points, pts", "words read in a grid: over a turn’s points")
TOTAL = Message(
    "total, totals, sum, final, running, cumulative, result, results, overall, tally, tot",
    "words read in a grid: a total",
)
_SO_FAR = Message("far, subtotal", "words read in a grid: a total so far, at the foot of a page")
_ASIDE = Message(
    "note, notes, comment, comments, remarks, date, winners, rank, place, farkles, board, scorekeeper",
    "words read in a grid: a row or column to pass over, which holds no points",
)
SIDE_FIGURES = Message(
    "average, lead, leader, diff, difference, high, highest, target",
    "words read in a grid: a row or column of points to pass over, never a name",
)
WINNER = Message("winner, best", "words read in a grid: the winner")
"""These are passed over too, though somebody might be called so."""
PLAYER = Message("player, players, name", "words read in a grid: over the names")
RULES = Message("rules", "words read in a grid: the row that gives the rules")
_FILLERS = Message("grand, general, game, on, the, so", "words read in a grid: ignored in a heading")
_TICK = Message("x, y, v, yes, no, on, the, board", "words read in a grid: the tick for being on the board")
_UNIT = Message("point, points, pt, pts", "words read in a grid: after a figure")
_DICE = Message("dice", "words read in a grid: after the number of dice, in a title")
_FARKLE = Message("farkle, farkled, bust", "words or phrases read in a grid: a cell that is a farkle")
_PASS = Message("pass, passed", "words or phrases read in a grid: a cell that is a pass")

_FARKLE_SIGNS = "fx-–—−×✗"
_FIGURE = re.compile(r"([-+−–]? ?(?:\d+|\d{1,3}(?:[,.'’ ]\d{3})+))(?:[.,]00?)?(?: ?([^\W\d_]+)\.?)?")
_ENTRY = re.compile(
    r"[-+−–]? ?\d|farkle |(?:adjust|keep|joins)\b|play on:"
    r"|(?:pass|leaves|end|end of round|overshot|wins|void)\b\W*\w?$",
    re.I,
)
# A box of our filled sheet, such as "650 B*" or "500 C was 350".
_MARK = f"[{''.join(LEGEND)}]"
_MARKED = re.compile(rf"(.{{1,20}}?)(?: (?={_MARK}*C)({_MARK}+) .*|(?: ({_MARK}+)|\*)?(?: was .*)?)")
_ROUND_NUMBER = re.compile(r"(\D*)(\d{1,9})(?:[.,]00?|\.?[ªº])?(\D*)")
_BETWEEN_WORDS = re.compile(r"(?:['’]s)?[\s_(:–-]+")
_LONGEST_HEADING = 60
_LONGEST_TITLE = 200


def _plain(text: str, longest: int = _LONGEST_HEADING) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:longest].casefold()))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+|#", _plain(text)))


def _listed(*lists: Message) -> set[str]:
    return {item.strip() for each in lists for said in in_every_language(each.__str__) for item in said.split(",")}


@cache
def _known(*lists: Message) -> frozenset[str]:
    return frozenset(word for item in _listed(*lists) for word in _words(item))


# Headings


def says(text: str, *lists: Message, also: tuple[Message, ...] = ()) -> bool:
    """Whether a heading has one of these words, and no other but those in `also`. An apostrophe makes it a name."""
    found = _words(text)
    return bool(found & _known(*lists)) and found <= _known(*lists, *also, _FILLERS) and not text.startswith("'")


def heads_rounds(text: str) -> bool:
    return says(text, _ROUND, _NUMBER) and round_number(text) is None


def heads_totals(text: str) -> bool:
    return says(text, TOTAL, _POINTS, _SO_FAR)


def is_aside(text: str) -> bool:
    """Such as "Notes" or "Winner: Ann"."""
    return says(text.partition(":")[0], _ASIDE, SIDE_FIGURES, WINNER, also=(TOTAL,))


def mentions_rules(text: str) -> bool:
    return bool(_words(text) & _known(RULES))


def heads_subtotals(text: str) -> bool:
    """Such as "So far"."""
    return says(text, _SO_FAR, also=(TOTAL,))


def round_number(text: str) -> int | None:
    """Of a label such as "3", "Round 3", "R3" or "3. kolo"."""
    found = _ROUND_NUMBER.fullmatch(text)
    known = found and _words(f"{found[1]} {found[3]}") <= _known(_ROUND, _NUMBER, _ORDINAL)
    return int(found[2]) if found and known else None


def part_of(caption: str) -> Part | None:
    """Which of a player's two figures stands under this caption."""
    if any(map(str.isdecimal, caption[:_LONGEST_HEADING])):
        return None
    if says(caption, TOTAL, _SO_FAR, also=(_POINTS,)):
        return "total"
    return "points" if says(caption, _ROUND, _POINTS, also=(TOTAL,)) else None


def split_heading(text: str) -> tuple[str, Part | None]:
    """Whose column it heads, and which figure: "Ann total" and "Total (Ann)" are Ann's, and "Total" is nobody's."""
    if (part := part_of(text)) or text.startswith("'"):
        return "" if part else text, part
    gaps = [(text[: gap.start()], text[gap.end() :]) for gap in _BETWEEN_WORDS.finditer(text[:_LONGEST_HEADING])]
    for name, caption in [*gaps, *((after, before) for before, after in reversed(gaps))]:
        if name and (part := part_of(caption)):
            return name.removesuffix(")") if "(" not in name else name, part
    return text, None


def is_heading(text: str) -> bool:
    """Whether a player of this name could be taken for a heading."""
    return bool(split_heading(text)[1]) or is_aside(text)


# Cells


def figure_in(text: str) -> str:
    """Without any ".00" or "points" after it. Empty if this is no figure."""
    found = _FIGURE.fullmatch(text)
    return found[1] if found and (not found[2] or _plain(found[2]) in _known(_UNIT)) else ""


def word_in(text: str) -> str:
    """The key in `BOXES` of what this cell says, such as "farkle" for "F" or "Niete". Empty if it is none of them."""
    return _meanings().get(_phrase(text), "")


@cache
def _meanings() -> dict[str, str]:
    said = {key: in_every_language(box.__str__) for key, box in BOXES.items()}
    said["farkle"] |= {*_FARKLE_SIGNS, *_listed(_FARKLE)}
    said["pass"] |= _listed(_PASS)
    return {_phrase(each): key for key, ways in said.items() for each in ways if each}


def _phrase(text: str) -> str:
    return _plain(text).strip("¡! ").replace("’", "'")


def unmarked(text: str) -> tuple[str, str]:
    """What a box of our filled sheet says, and its marks."""
    found = None if '"' in text or text.startswith("joins after") else _MARKED.fullmatch(text)
    return (found[1], found[2] or found[3] or "") if found else (text, "")


def is_tick(text: str) -> bool:
    return _words(text) - {"#"} <= _known(_TICK) and not re.search(r"\d", text)


def is_score(text: str) -> bool:
    return bool(figure_in(text)) or word_in(text) == "farkle"


def is_entry(text: str) -> bool:
    """Whether this was meant as a turn, even if it is mistyped."""
    return bool(text and (_ENTRY.match(text) or word_in(unmarked(text)[0])))


# Titles


def printed_preset(titles: Iterable[str]) -> Ruleset | None:
    """The line under our own sheet's heading names its preset, and says so if the rules were changed."""
    return next(filter(None, (_printed_lines().get(_letters(title)) for title in titles)), None)


@cache
def _printed_lines() -> dict[str, Ruleset]:
    return {
        _letters(line): preset.rules
        for preset in PRESETS.values()
        for titled in (True, False)
        for line in in_every_language(partial(about, preset.rules, titled=titled))
    }


def _letters(text: str) -> str:
    return re.sub(r"\W", "", _plain(text, _LONGEST_TITLE))


def rules_in_title(title: str) -> set[str]:
    """With the presets, and the number of dice, that it names in any language."""
    plain = _plain(title, _LONGEST_TITLE)
    named = {
        key
        for key, preset in PRESETS.items()
        for said in in_every_language(preset.title.__str__)
        if re.search(rf"\b{re.escape(_plain(said))}\b", plain)
    }
    dice = _known(_DICE) & set(re.findall(r"\b[5-7] (\w+)", plain))
    return rules_named(title) | named | dice
