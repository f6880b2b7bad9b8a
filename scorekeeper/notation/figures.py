"""Points and dice, in all the ways that people type them."""

import re

from scorekeeper.errors import Unreadable
from scorekeeper.rules.dice import FACES, Dice
from scorekeeper.words.formats import tr

MAX_DIGITS = 7

_POINTS = re.compile(r"([-+−–]?)\s*(\d+|\d{1,3}(?:[,.'’\s]\d{3})+)")
_BETWEEN_DICE = re.compile(r"[\s,\-–]+")


def read_points(text: str) -> int:
    """Read 1500, 1,500, 1.500 or 1 500, with or without a sign."""
    if not text.strip():
        raise Unreadable(tr("The points are missing. Write them like 1500 or 1,500."))
    found = _POINTS.fullmatch(" ".join(text.split()))
    if not found:
        raise Unreadable(tr("{text:quoted} is not a whole number of points. Write them like 1500 or 1,500.", text=text))
    digits = re.sub(r"\D", "", found[2])
    if len(digits) > MAX_DIGITS:
        raise Unreadable(
            tr("{text:quoted} is too large. A number can have {most} digits at most.", text=text, most=MAX_DIGITS)
        )
    return int(digits) if found[1] in ("", "+") else -int(digits)


def read_dice(text: str) -> Dice:
    """Read 115, 1 1 5, 1,1,5 or 1-1-5, in the order given."""
    faces = _BETWEEN_DICE.sub("", text)
    if not faces:
        raise Unreadable(tr("The dice are missing. Write them like 115 or 1 1 5."))
    for face in faces:
        if not (face.isdecimal() and int(face) in FACES):
            raise Unreadable(tr("{text:quoted} is not a face of a die. Use 1 to 6.", text=face))
    return tuple(map(int, faces))


def packed(dice: Dice) -> str:
    return "".join(map(str, dice))
