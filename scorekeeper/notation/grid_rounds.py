"""What a grid's round numbers show of slips in copying: a row left out, a row too many, or a score out of place."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.notation.grid_rows import BEFORE_A_ROUND_NUMBER
from scorekeeper.notation.lines import Remark
from scorekeeper.words import file_check as words
from scorekeeper.words.formats import fill, quoted

# A number that is so far past the last round's is a score.
_TOO_FAR = 40
_NUMBER = re.compile(BEFORE_A_ROUND_NUMBER + r"(\d{1,9}(?:[,. ]\d{3}){0,2})(?:[.,]00?|[.:)])?", re.IGNORECASE)


class LabelledRow(NamedTuple):
    line: int
    label: str
    players: frozenset[str]
    """Those who have a turn in it."""


def slips_in_numbering(rows: Iterable[LabelledRow]) -> Iterator[Remark]:
    """A round may be split over rows, and rows may have no number, so long as nobody has two turns in a round."""
    last, played = 0, frozenset[str]()
    for line, label, players in rows:
        again = bool(players & played)
        written = _NUMBER.fullmatch(label)
        number = int(re.sub(r"\D", "", written[1])) if written else max(1, last + again)
        if number > last + _TOO_FAR:
            raise Unreadable(fill(words.SCORE_AS_ROUND, label=quoted(label)), line=line)
        if number > last + 1:
            yield Remark(line, fill(words.ROUND_MISSING, number=last + 1))
        elif number < last or (number == last and again):
            yield Remark(line, fill(words.ROUND_AGAIN, number=number))
        last, played = number, (players | played if number == last else players)
