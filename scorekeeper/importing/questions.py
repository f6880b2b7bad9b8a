"""Where a sheet can be read in two ways that give different results, ask which is meant."""

from itertools import pairwise
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.players import name_key
from scorekeeper.game.steps import FARKLE, PASS
from scorekeeper.importing.engine import Replay, replay_sheet
from scorekeeper.importing.layout import Layout
from scorekeeper.importing.turns import Sheet, read_turns
from scorekeeper.importing.vocabulary import figure_in
from scorekeeper.rules.options import Ruleset
from scorekeeper.words import importing as words
from scorekeeper.words.formats import fill, unknown

_ROUNDS_TO_DOUBT = 3
_ROUNDS_TO_TRY = 50
_HARDLY_EVER = 1 / 5


class Answers(NamedTuple):
    """Each is empty until it is given."""

    cells: str = ""
    blanks: str = ""
    starts: str = ""


class Question(Unreadable):
    """Its `field` is the one of `Answers` that is wanted. `choices` has the words for each value."""

    def __init__(self, field: str, choices: dict[str, str], **values: object) -> None:
        self.heading, why = words.QUESTIONS[field]
        super().__init__(fill(why, **values), field=field)
        self.choices = choices


def settle(layout: Layout, rules: Ruleset, answers: Answers) -> Replay:
    """The one reading that the sheet and the answers leave."""
    has_totals = any(box.total for line in layout.rounds for box in line.boxes)
    sheet = read_turns(layout, rules, totals=answers.cells == "totals" and not has_totals)
    adds_up = [] if layout.finals else _columns_added_up(layout, sheet)
    if adds_up and all(adds_up):
        sheet = read_turns(layout._replace(rounds=layout.rounds[:-1], finals=layout.rounds[-1:]), rules)
    replay = _started_by(sheet, answers)
    if not (answers.cells or has_totals) and _could_be_totals(replay, layout):
        raise Question("cells", words.CELLS)
    if any(adds_up) and not all(adds_up):
        raise Question("last_row", {})
    if not answers.blanks and any(each.cell.empty for each in replay.turns):
        other = _started_by(sheet, answers._replace(blanks="farkle"))
        if other.result != replay.result:
            raise Question("blanks", words.BLANKS)
    if not answers.starts and replay.runs_over:
        fits = [name for name in sheet.names[1:] if not _started_by(sheet, answers._replace(starts=name)).runs_over]
        if fits:
            choices = {name: name for name in sheet.names}
            raise Question("starts", choices, first=sheet.names[0], others=fits)
    return replay


def _started_by(sheet: Sheet, answers: Answers) -> Replay:
    starts, blank = _player(sheet, answers.starts), FARKLE if answers.blanks == "farkle" else PASS
    # A table that begins in a later column, and leaves the boxes before it empty, writes on from left to right.
    if starts and starts == next((cell.player for cell in sheet.cells if not cell.empty), ""):
        replay = replay_sheet(sheet, sheet.seated(starts), sheet.in_order(""), blank)
        if not replay.runs_over:
            return replay
    return replay_sheet(sheet, sheet.seated(starts), sheet.in_order(starts), blank)


def _player(sheet: Sheet, name: str) -> str:
    if not name or name in sheet.names:
        return name
    for each in sheet.names:
        if name_key(each) == name_key(name.strip()[:100]):
            return each
    raise Unreadable(unknown(name, "a player on this sheet", sheet.names))


def _could_be_totals(as_points: Replay, layout: Layout) -> bool:
    sheet = as_points.sheet
    columns = {
        name: [cell.points for cell in sheet.cells if cell.player == name and cell.points] for name in sheet.names
    }
    falls = [later < earlier for column in columns.values() for earlier, later in pairwise(column)]
    finals = {cell.player: cell.total for cell in sheet.finals}
    if not falls or (finals and all(total == as_points.table.total(name) for name, total in finals.items())):
        return False
    if finals and all(total == [0, *columns[name]][-1] for name, total in finals.items()):
        return True
    if sum(any(cell.is_turn for cell in cells) for cells in sheet.rounds) < _ROUNDS_TO_DOUBT:
        return False
    if sum(falls) < _HARDLY_EVER * len(falls):
        return True
    # Under some rules totals often fall, and then the rules account for every fall.
    as_totals = read_turns(layout._replace(rounds=layout.rounds[:_ROUNDS_TO_TRY], finals=[]), sheet.rules, totals=True)
    return not _started_by(as_totals, Answers()).faults


def _columns_added_up(layout: Layout, sheet: Sheet) -> list[bool]:
    """If the last row has no heading and could be the totals: whether it is, for each player who has scored."""
    if len(layout.rounds) < 3 or layout.rounds[-1].label:
        return []
    *above, last = sheet.rounds
    boxes = layout.rounds[-1].boxes
    texts = [text for box in boxes for text in (box.points, box.total) if text]
    if not all(map(figure_in, texts)) or any(cell.steps and cell.total not in (None, cell.points) for cell in last):
        return []
    before = sheet._replace(rounds=above)
    if not any(cell.points for cell in before.cells):
        return []
    table = _started_by(before, Answers()).table
    written = {cell.player: cell.points or cell.total or 0 for cell in last}
    exact, near = [], []
    for name in sheet.names:
        points = [cell.points for cell in before.cells if cell.player == name and cell.points]
        figure = written.get(name, 0)
        if points or figure:
            exact.append(bool(points) and figure in (sum(points), table.total(name)))
            near.append(len(points) > 2 and abs(figure - sum(points)) <= figure / 10)
    # With a slip in every column it adds up none, and is still no round.
    return [True, False] if all(near) and not any(exact) else exact
