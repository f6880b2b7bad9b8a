"""What a sheet's boxes say, and the order in which that was played. What it comes to is left to the engine."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_STEPS
from scorekeeper.game.steps import END, FARKLE, JOINS, LEAVES, PASS, Adjust, Joins, Kept, Line, Step, Steps, Total
from scorekeeper.importing.layout import Box, Layout
from scorekeeper.importing.vocabulary import Part, figure_in, is_aside, is_entry, round_number, unmarked, word_in
from scorekeeper.notation.figures import read_points
from scorekeeper.notation.roster import Roster
from scorekeeper.notation.spreadsheets import unguarded
from scorekeeper.notation.steps import TOO_MANY_STEPS, read_call, read_steps, refuse_two_figures
from scorekeeper.rules.combinations import unit
from scorekeeper.rules.options import WIN, Ruleset
from scorekeeper.words.formats import tr
from scorekeeper.words.sentences import cause_of
from scorekeeper.words.sheet import BOXES

_STEPS: dict[str, Step] = {"farkle": FARKLE, "pass": PASS, "void": PASS, "joins": JOINS, "leaves": LEAVES}
_FIGURE_STARTS = re.compile(r"[-+−–]?\d")
# A number that is so far past the last round's is a score.
_TOO_FAR = 40


class Cell(NamedTuple):
    """What is written for one player in one row. With neither steps nor a total it is empty."""

    box: Box
    row: int
    player: str
    round: int = 0
    """0 for a final total."""
    steps: Steps = ()
    total: int | None = None
    repeated: bool = False
    """Its round has been written before, so it is not played."""

    @property
    def empty(self) -> bool:
        return not self.steps and self.total is None

    @property
    def is_turn(self) -> bool:
        return Line(self.player, self.steps).is_turn if self.steps else not self.empty

    @property
    def points(self) -> int:
        return sum(step.points for step in self.steps if isinstance(step, Total))

    @property
    def joins(self) -> bool:
        return any(isinstance(step, Joins) for step in self.steps)


class Fault(NamedTuple):
    cell: Cell
    part: Part
    """Which of the cell's figures is wrong."""
    message: str


class Sheet(NamedTuple):
    rules: Ruleset
    names: list[str]
    """Everyone, latecomers included."""
    rounds: list[list[Cell]]
    finals: list[Cell]
    misnumbered: list[Fault]

    @property
    def cells(self) -> Iterator[Cell]:
        return (cell for cells in self.rounds for cell in cells if not cell.repeated)

    def seated(self, starts: str) -> tuple[str, ...]:
        """Those who were there at the start, in order of play."""
        firsts = {cell.player: cell for cell in reversed(list(self.cells)) if not cell.empty}
        names = [name for name in self._from(starts) if not (name in firsts and firsts[name].joins)]
        if not names:
            raise Unreadable(
                tr(
                    "Somebody must be there at the start. Take “{joins:lower}” out of the first player’s column.",
                    joins=BOXES["joins"],
                )
            )
        return tuple(names)

    def in_order(self, starts: str) -> list[Cell]:
        """With each round played from `starts` on. Nobody has yet had the turns that are empty at the end."""
        order = self._from(starts)
        cells = list(self.cells)
        if order != self.names:
            cells.sort(key=lambda cell: (cell.round, order.index(cell.player)))
        last = max((at for at, cell in enumerate(cells) if cell.is_turn), default=0)
        return [cell for at, cell in enumerate(cells) if at < last or not cell.empty]

    def _from(self, name: str) -> list[str]:
        seat = self.names.index(name) if name else 0
        return self.names[seat:] + self.names[:seat]


def read_turns(layout: Layout, rules: Ruleset, *, totals: bool = False) -> Sheet:
    """With `totals`, each player's one column holds their total after the turn."""
    if sum(bool(box.points or box.total) for line in layout.rounds for box in line.boxes) > MAX_STEPS:
        raise Unreadable(TOO_MANY_STEPS)
    lines = layout.rounds
    if sorted(round_number(line.label) or 0 for line in lines) == list(range(1, len(lines) + 1)):
        lines = sorted(lines, key=lambda line: round_number(line.label) or 0)  # The latest may be on top.
    reader = _Reader(rules, layout.names, totals)
    rows = [reader.row(at, line.boxes) for at, line in enumerate(lines)]
    labels = [line.label for line in lines]
    _drop_filled_down(rows, labels)
    misnumbered = list(_number(rows, labels))
    cells = _with_zeros_as_farkles([cell for row in rows for cell in row])
    by_round = groupby(cells, lambda cell: (cell.round, cell.repeated and cell.row))
    rounds = [_one_round(list(group), labels, layout.names) for _, group in by_round]
    finals = [cell for at, line in enumerate(layout.finals) for cell in reader.finals(at, line.boxes)]
    return Sheet(rules, layout.names, rounds, finals, misnumbered)


def field_of(box: Box, part: Part) -> str:
    """Its name in the grid that is filled in on the page."""
    return f"{part}-{box.line}-{box.column}"


# Boxes


class _Reader:
    def __init__(self, rules: Ruleset, names: list[str], totals: bool) -> None:
        self._rules, self._totals, self._roster = rules, totals, Roster(names)

    def row(self, at: int, boxes: list[Box]) -> list[Cell]:
        return [self._cell(Cell(box, at, name)) for box, name in zip(boxes, self._roster.names, strict=True)]

    def finals(self, at: int, boxes: list[Box]) -> Iterator[Cell]:
        for box, name in zip(boxes, self._roster.names, strict=True):
            text = box.total or box.points
            if is_aside(label := _FIGURE_STARTS.split(text, 1)[0]):  # Such as "Winner 10,050".
                text = text.removeprefix(label)
            if text:
                try:
                    yield Cell(box, at, name, total=0 if word_in(text) == "farkle" else _figure(text))
                except Unreadable as error:
                    raise Unreadable(error.cause, field=field_of(box, "total"), line=box.line) from None

    def _cell(self, cell: Cell) -> Cell:
        box = cell.box
        texts: tuple[tuple[Part, str], ...] = (("points", box.points), ("total", box.total))
        for part, text in texts:
            try:
                if figure_in(text) and (part == "total" or self._totals):
                    cell = cell._replace(total=_figure(text))
                elif text and not (steps := self._steps(text)):
                    return cell
                elif text:
                    cell = cell._replace(steps=cell.steps or steps)
            except Unreadable as error:
                what = tr("{player}: {problem}", player=cell.player, problem=cause_of(error))
                raise Unreadable(what, field=field_of(box, part), line=box.line) from None
        return cell

    def _steps(self, text: str) -> Steps:
        """None for what another's turn did to this total, or for a turn still in play."""
        if call := read_call(text):
            return (self._roster.spelled(call),)
        text, marks = unmarked(text)
        word, rules = word_in(text), self._rules
        winning = [Kept(dice) for dice, value in rules.own if value == WIN] if word == "win" else []
        if marks in ("K", "G", "KZ") or (text.endswith(("…", "...")) and figure_in(text.rstrip(".…"))):
            return ()
        if "A" in marks:
            return (Adjust(_figure(text), f"{text} A"),)  # The reason is stored, so it is in no language.
        if word in _STEPS or winning:
            return (winning[0] if winning else _STEPS[word],)
        if word == "overshoot" and rules.overshoot_ends_turn:
            return (Total(rules.target + unit(rules)),)
        if text[0].isalpha() and is_entry(text) and len(steps := read_steps(unguarded(text))) == 1:
            return (self._roster.spelled(steps[0]),)
        steps = (Total(points) if (points := _figure(text)) else FARKLE,)
        refuse_two_figures(steps, text, rules)
        return steps


def _figure(text: str) -> int:
    if not figure_in(text):
        raise Unreadable(tr("{text:quoted} is not a score. Write points like 350, or 0 for a farkle.", text=text))
    return read_points(figure_in(text))


def _drop_filled_down(rows: list[list[Cell]], labels: list[str]) -> None:
    """A formula repeats each total beside the turns that nobody has had yet. Whole rounds of that give it away."""
    cells = [cell for row in rows for cell in row]
    with_points = {cell.player for cell in cells if cell.box.points and cell.box.total}
    latest, played = dict.fromkeys(with_points, 0), 0
    for count, cell in enumerate(cells, 1):
        if cell.steps or cell.total not in (None, latest.get(cell.player)):
            played = count
        if cell.player in latest and cell.total is not None:
            latest[cell.player] = cell.total
    repeats = [cell for cell in cells[played:] if not cell.empty]
    unplayed = {cell.row for cell in repeats} - {cells[played - 1].row if played else None}
    # One last row with no number is more likely the final totals.
    if len(unplayed) > 1 or any(labels[row] for row in unplayed):
        for cell in repeats:
            rows[cell.row][rows[cell.row].index(cell)] = cell._replace(total=None)


def _with_zeros_as_farkles(cells: list[Cell]) -> list[Cell]:
    """Once a 0 has followed a higher total, that is how this sheet marks a farkle."""
    scored = set()
    for cell in cells:
        if cell.total:
            scored.add(cell.player)
        elif cell.total == 0 and cell.player in scored:
            zeros = {cell for cell in cells if cell.total == 0 and cell.steps in ((), (FARKLE,))}
            return [cell._replace(steps=(FARKLE,), total=None) if cell in zeros else cell for cell in cells]
    return cells


# Rounds


def _number(rows: list[list[Cell]], labels: list[str]) -> Iterator[Fault]:
    """Give each cell its round. One may be split over rows, so long as nobody has two turns in it."""
    played: defaultdict[int, set[str]] = defaultdict(set)
    last, labelled, interrupted = 0, any(labels), False
    for row, label in zip(rows, labels, strict=True):
        turns = [cell for cell in row if cell.is_turn]
        players = {cell.player for cell in turns}
        goes_on = last and (not turns or (labelled and not players & played[last]))
        number = _read_label(label, last, row[0].box.line) if label else last + (not goes_on)
        repeated = bool(players & played[number])
        row[:] = [cell._replace(round=number, repeated=repeated) for cell in row]
        if turns and (repeated or (number > last + 1 and not interrupted)):
            if repeated:
                message = tr(
                    "Round {round} is written twice, and only the first counts. If both were played, "
                    "number them again.",
                    round=number,
                )
            else:
                message = tr("Round {round} is missing. Put it in, or number the rounds again.", round=last + 1)
            yield Fault(next(cell for cell in row if cell.is_turn), "points", message)
        played[number] |= players
        # A round can go by with no turn in it, as players leave and come back.
        last, interrupted = max(last, number), not turns and any(cell.steps for cell in row)


def _read_label(label: str, last: int, line: int) -> int:
    number = round_number(label)
    if number is None or not 0 < number <= last + _TOO_FAR:
        refusal = tr(
            "{label:quoted} stands where the round’s number should. Number the row, head it “Total”, or take it out.",
            label=label,
        )
        raise Unreadable(refusal, line=line)
    return number


def _one_round(cells: list[Cell], labels: list[str], names: list[str]) -> list[Cell]:
    """With one empty cell for each player who has no other."""
    written = {cell.player for cell in cells if not cell.empty}
    gifts = [cell for cell in cells if unmarked(cell.box.points)[1] == "G"]
    stacked = not all(labels[cell.row] for cell in cells[len(names) :])
    cells = [
        cell for at, cell in enumerate(cells) if not cell.empty or (at < len(names) and cell.player not in written)
    ]
    if any(cell.steps == (END,) for cell in cells):  # The dice never reached those after the last turn.
        last = max((at for at, cell in enumerate(cells) if cell.is_turn), default=0)
        cells = [cell for at, cell in enumerate(cells) if at < last or not cell.empty]
    if stacked:  # Our filled sheet puts a player's boxes one below the other, whatever came between them.
        playing = {cell.player for cell in cells if cell.is_turn}
        cells.sort(key=lambda cell: -1 if cell.joins and cell.player in playing else names.index(cell.player))
    if gifts:  # It has the points of an overshoot only as the gift.
        overshots = [at for at, cell in enumerate(cells) if word_in(unmarked(cell.box.points)[0]) == "overshoot"]
        if len(overshots) > 1:
            refusal = tr(
                "This round has a gift and several overshoots. In place of each “{overshot}”, write its points.",
                overshot=BOXES["overshoot"],
            )
            raise Unreadable(refusal, line=gifts[0].box.line)
        for at in overshots:
            cells[at] = cells[at]._replace(steps=(Total(_figure(unmarked(gifts[0].box.points)[0])),))
    return cells
