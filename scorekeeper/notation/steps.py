"""Steps as text, in all the ways that people type them."""

import re
from collections.abc import Iterator
from itertools import islice

from scorekeeper.errors import Unreadable
from scorekeeper.facts import Fact
from scorekeeper.game.limits import MAX_PLAYERS, MAX_REASON, MAX_STEPS
from scorekeeper.game.steps import (
    END,
    END_OF_ROUND,
    FARKLE,
    JOINS,
    LEAVES,
    PASS,
    PIGGYBACK,
    Adjust,
    Bank,
    Joins,
    Kept,
    Line,
    PlayOn,
    Rolled,
    Step,
    Steps,
    Total,
    Word,
)
from scorekeeper.notation.figures import packed, read_dice, read_points
from scorekeeper.notation.names import (
    QUOTED,
    clean_name,
    clean_text,
    quote,
    split_names,
    take_name,
    unquote,
    write_name,
)
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.refusals import Refused
from scorekeeper.words.formats import advice_on, capital, quoted, tr

TOO_MANY_STEPS = Fact(Refused.TOO_MANY_STEPS, most=MAX_STEPS)

_ENDINGS = {step.value: step for step in (END, END_OF_ROUND)}
_PLAY_ON = re.compile(r"play on ?(?::(.*)|\.?)", re.IGNORECASE)
_WORDS: dict[str, Step] = {**{step.value: step for step in (FARKLE, PIGGYBACK, PASS, LEAVES)}, "joins": JOINS}
_LARGEST_LIKELY = 20_000
_KNOWN = ("roll", "keep", "bank", *_WORDS, "adjust")
_LETTER = r"[^\W\d_]"
_STEP = re.compile(rf"({_LETTER}*)((?:(?!{_LETTER})[^;])*);?")
_ADJUST = re.compile(r"adjust\s*([-+−–]?\s*\d(?:[,.'’ ]?\d)*)?[\s,;:]*(.*)", re.IGNORECASE)
_SAID_TO_BE_POINTS = re.compile(r"(?<=\d) ?(?:points?|pts?)\b", re.IGNORECASE)
_JOINS_AFTER = re.compile(r"joins,? after (.+)", re.IGNORECASE)


def read_call(text: str) -> Step | None:
    """A step of the whole table's, which stands on a line with no player: an ending, or playing on."""
    if found := _PLAY_ON.fullmatch(text):
        names = tuple(islice(split_names(found[1] or ""), MAX_PLAYERS + 1))
        if not 0 < len(names) <= MAX_PLAYERS:
            raise Unreadable(
                tr("Name each player who has one more turn, once, like “{example}”.", example="Play on: Ann, Bo")
            )
        return PlayOn(names)
    return _ENDINGS.get(text.casefold().rstrip("."))


def read_steps(text: str) -> Steps:
    text = " ".join(text.split())
    if adjust := _ADJUST.fullmatch(text):
        return (Adjust(read_points(adjust[1] or ""), _read_reason(adjust[2])),)
    if joins := _JOINS_AFTER.fullmatch(text):
        return (Joins(clean_name(take_name(joins[1], ";")[0])),)
    steps: list[Step] = []
    kept = False
    for found in _STEP.finditer(_SAID_TO_BE_POINTS.sub("", text)):
        for step in _read_step(found[1], found[2].strip(" ,").removesuffix("."), kept):
            kept = kept or isinstance(step, Kept)
            steps.append(step)
        if len(steps) > MAX_STEPS:
            raise Unreadable(TOO_MANY_STEPS)
    if not steps:
        examples = [quoted(each) for each in ("keep 15; bank", "350", "farkle")]
        raise Unreadable(tr("The steps are missing. Write something like {examples:or}.", examples=examples))
    for step in (PASS, JOINS, LEAVES):
        if len(steps) > 1 and step in steps:
            raise Unreadable(tr("“{step}” must stand alone on its line.", step=_write_step(step)))
    return tuple(steps)


def _read_step(word: str, rest: str, after_keep: bool) -> Iterator[Step]:
    match word.casefold():
        case "f" if not rest:
            yield FARKLE
        case "roll":
            yield Rolled(read_dice(rest))
        case "keep":
            yield Kept(read_dice(rest))
        case "bank" if not rest:
            yield Bank()
        case "bank":
            yield Bank(read_points(rest)) if after_keep else Total(read_points(rest))
        case "adjust":
            raise Unreadable(tr("“{step}” must stand alone on its line.", step="adjust"))
        case known if not known or known in _WORDS:
            if known:
                yield _WORDS[known]
            if rest:
                yield Total(read_points(rest))
        case _:
            raise Unreadable(tr("{text:quoted} is not a step. {advice}", text=word, advice=advice_on(word, _KNOWN)))


def refuse_two_figures(steps: Steps, text: str, rules: Ruleset) -> None:
    """A turn and its total, written "350 450", would read as one figure. Digits alone are what was meant."""
    for points in (step.points for step in steps if isinstance(step, Total)):
        if points > max(2 * rules.target, _LARGEST_LIKELY) and not re.search(rf"\d{{{len(str(points))}}}", text):
            raise Unreadable(
                tr(
                    "A turn of {points} looks like two figures run together. Write only the turn’s points, "
                    "or {digits} if it is right.",
                    points=points,
                    digits=str(points),
                )
            )


def _read_reason(text: str) -> str:
    found = QUOTED.fullmatch(text.rstrip("; "))
    return clean_text(unquote(*found.groups()) if found else text, "reason", MAX_REASON)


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
            return f"adjust {points:+} {quote(reason)}"
        case Joins(after):
            return f"joins after {write_name(after)}" if after else "joins"
        case PlayOn(players):
            return f"play on: {', '.join(map(write_name, players))}"
        case Word():
            return step.value


def write_line(line: Line) -> str:
    steps = write_steps(line.steps)
    return f"{write_name(line.player)}: {steps}" if line.player else capital(steps)
