"""Fit a blank sheet to its paper: which way up, how many rounds, and what has to go on a further page."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_PLAYERS
from scorekeeper.language import Message
from scorekeeper.printing.paper import (
    LARGE_TYPE,
    NO_CHART_ON_TOP,
    NUMBERS,
    USUAL_TYPE,
    Room,
    caption_width,
    chart_on_top,
    fit_large,
    heading_height,
    names_height,
    room_on,
    widening,
)
from scorekeeper.rules.options import OPTIONS, Ruleset
from scorekeeper.words.formats import tr
from scorekeeper.words.paper import MARGIN
from scorekeeper.words.rules import ChartRow

MAX_COLUMNS = MAX_PLAYERS
MAX_ROUNDS = OPTIONS["rounds"].most

# In ems, as in paper.css.
BETWEEN_BLOCKS = 1
_LEAST_NAMES_ROW, _LABELS_ROW = 2.9, 1.5
_TALLEST_ROW = 6
_TICK, _BESIDE_A_CAPTION = 1.9, 0.3
_DEEPEST = 0.995  # The bottom line needs a little room.
_CARD_SHARE = 0.47
"""How much of the page's width or height a card gets, where the page is cut that way."""


class _Size(NamedTuple):
    """The type, and the room in ems that a pencil needs beside it."""

    points: float
    columns: int
    row: float
    roomy_column: float
    """Anything narrower turns the sheet on its side, or gives up a second block of rounds."""
    split_column: float
    """Anything narrower has one box a round, for the total."""
    rounds: int
    rounds_on_its_side: int
    fewest_rounds: int
    """If the chart leaves room for no more than this, it moves to a page of its own."""


_LARGE = _Size(LARGE_TYPE, 6, 1.9, 5.5, 5.5, 20, 0, 8)
_SIZES = {
    1: _Size(USUAL_TYPE, 6, 2.1, 9.5, 6.5, 25, 18, 15),
    2: _Size(7.1, 4, 2.1, 7.4, 7.6, 25, 15, 8),
    4: _Size(6.1, 4, 1.95, 6.2, 8.4, 20, 12, 8),
}


@dataclass(frozen=True)
class Blank:
    """What was asked for. With 0 for `columns` or `rounds`, the sheet has what suits it."""

    rules: Ruleset
    paper: str = "letter"
    names: tuple[str, ...] = ()
    title: str = ""
    columns: int = 0
    rounds: int = 0
    large_print: bool = False
    per_page: int = 1
    how_to_play: bool = False

    def __post_init__(self) -> None:
        if self.large_print and self.per_page > 1:
            raise Unreadable(tr("Large print does not fit on small cards. Choose one or the other."))
        if 0 < self.columns < len(self.names):
            raise Unreadable(
                tr(
                    "There are {names} names, so {columns} is too few columns. Add columns or take names out.",
                    names=len(self.names),
                    columns=self.columns,
                ),
                field="columns",
            )
        if self.rounds and self.rules.rounds not in (0, self.rounds):
            raise Unreadable(
                tr(
                    "These rules last exactly {rounds:one=# round|# rounds}. Leave the number of rounds out, "
                    "or change the rules.",
                    rounds=self.rules.rounds,
                ),
                field="rounds",
            )


class BlankPlan(NamedTuple):
    points: float
    landscape: bool
    """The page. Two upright cards lie side by side on a landscape one."""
    names: list[str]
    """One for each column, empty where it is to be written in."""
    large_names: bool
    captions: tuple[str, ...]
    """Of a round's boxes: the turn and the total, only the total, or none where even that word is too wide."""
    labelled_ticks: bool
    chart: list[list[ChartRow]]
    """Its columns, or none if it has a page of its own."""
    pages: list[list[range]]
    """On each page, the blocks of rounds that stand side by side."""
    column: float
    """A player's, in ems."""
    widening: int
    """What the margin gains, in ems, where its words are long."""
    depth: float
    """How much of the height that is left the rounds take: less than all of it, if they are few."""

    @property
    def split(self) -> bool:
        return "turn" in self.captions

    @property
    def rounds(self) -> int:
        return self.pages[-1][-1][-1]


def plan(blank: Blank) -> BlankPlan:
    size = _LARGE if blank.large_print else _SIZES[blank.per_page]
    columns = blank.columns or max(size.columns, len(blank.names))
    names = [*blank.names, *[""] * (columns - len(blank.names))]
    crowded = _column(_room(blank, size, on_its_side=False), columns, 1) < size.roomy_column
    on_its_side = crowded and not blank.large_print  # A large chart would leave too few rounds under it.
    room = _room(blank, size, on_its_side=on_its_side)
    top = chart_on_top(blank.rules, room)
    asked = blank.rounds or blank.rules.rounds
    wider = widening(*MARGIN.values())  # It narrows the columns, but has no say in which way up or how many blocks.

    def height_under(above: float, blocks: int) -> float:
        heads = _heads_height(blank, _column(room, columns, blocks, wider))
        return room.height - heading_height(blank.rules, blank.title, room) - above - heads

    def rows_under(above: float, blocks: int) -> int:
        return max(int(height_under(above, blocks) / size.row) - 1, 0)  # One row is for the final totals.

    side_by_side = [1, *(count for count in (2, 3) if _column(room, columns, count) >= size.roomy_column)]
    usual_blocks = side_by_side[:2][-1]
    usual_rows = size.rounds_on_its_side if on_its_side else size.rounds
    # The everyday sheet gives up its chart before it gives up any rounds.
    fewest = usual_rows if size is _SIZES[1] and not on_its_side else size.fewest_rounds
    chart_fits = rows_under(top.height, usual_blocks) >= min(fewest, asked or fewest)
    above = top.height if chart_fits else NO_CHART_ON_TOP
    if not rows_under(above, usual_blocks):
        # Not yet translated, since the command line says it in English whatever the sheet's language.
        raise Unreadable(
            Message("The title and the names leave no room for any rounds. Shorten them, or use a whole page.")
        )
    if asked:
        enough = (count for count in side_by_side if count * min(rows_under(above, count), usual_rows) >= asked)
        blocks = next(enough, max(side_by_side, key=lambda count: count * rows_under(above, count)))
    else:
        blocks = usual_blocks
    rows = rows_under(above, blocks)
    column = _column(room, columns, blocks, wider)
    usual = blocks * min(rows, usual_rows)
    if blank.large_print and usual < usual_rows:  # One page is short of a usual game.
        usual *= ceil(usual_rows / usual)
    pages = list(_paged(asked or usual, rows, blocks))
    return BlankPlan(
        points=size.points,
        landscape=on_its_side != (blank.per_page == 2),
        names=names,
        large_names=fit_large(blank.names, column),
        captions=_captions(column, size),
        labelled_ticks=column >= _TICK + caption_width("on_board"),
        chart=top.columns if chart_fits else [],
        pages=pages,
        column=column,
        widening=wider,
        depth=min((len(pages[0][0]) + 1) * _TALLEST_ROW / height_under(above, blocks), _DEEPEST),
    )


def _room(blank: Blank, size: _Size, *, on_its_side: bool) -> Room:
    halved = blank.per_page == 2
    across, down = room_on(blank.paper, size.points, landscape=on_its_side != halved)
    if blank.per_page == 4:
        return Room(across * _CARD_SHARE, down * _CARD_SHARE)
    if halved:
        return Room(across, down * _CARD_SHARE) if on_its_side else Room(across * _CARD_SHARE, down)
    return Room(across, down)


def _column(room: Room, columns: int, blocks: int, wider: int = 0) -> float:
    block = (room.width - BETWEEN_BLOCKS * (blocks - 1)) / blocks
    return (block - NUMBERS - wider) / columns


def _captions(column: float, size: _Size) -> tuple[str, ...]:
    turn, total = (caption_width(name) + _BESIDE_A_CAPTION for name in ("turn", "total"))
    if column >= max(size.split_column, 2 * turn, 2 * total):
        return "turn", "total"
    return ("total",) if column >= total else ()


def _heads_height(blank: Blank, column: float) -> float:
    labels = _LABELS_ROW * (2 if blank.rules.opening else 1)
    return max(names_height(blank.names, column), _LEAST_NAMES_ROW) + labels + 0.4


def _paged(rounds: int, most_rows: int, blocks: int) -> Iterator[list[range]]:
    """As few pages as will do, with the rounds spread evenly over them."""
    pages = ceil(rounds / (most_rows * blocks))
    rows = ceil(rounds / (pages * blocks))
    # Every page has all its blocks, so the shorter ones are each a round short.
    runs, short = pages * blocks, rows * pages * blocks - rounds
    starts = [1 + run * rows - max(run - (runs - short), 0) for run in range(runs + 1)]
    ranges = [range(first, after) for first, after in pairwise(starts)]
    for first in range(0, runs, blocks):
        yield ranges[first : first + blocks]
