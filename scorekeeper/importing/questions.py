"""Where a sheet can be read in two ways that give different results, ask which is meant."""

from itertools import chain, pairwise
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.players import name_key
from scorekeeper.game.steps import FARKLE, PASS
from scorekeeper.importing import sums
from scorekeeper.importing.engine import Replay, replay_sheet
from scorekeeper.importing.layout import Layout
from scorekeeper.importing.turns import Sheet, read_turns
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.formats import advice_on, pgettext, tr

_ROUNDS_TO_DOUBT = 3
_ROUNDS_TO_TRY = 50
_HARDLY_EVER = 1 / 5
# However short the sheet, one fall to no less than this share may be a slip in adding.
_A_SLIP = 0.9


class Answers(NamedTuple):
    """Each is empty until it is given."""

    cells: str = ""
    blanks: str = ""
    starts: str = ""
    sums: str = ""


class Question(Unreadable):
    """Its `field` is the one of `Answers` that is wanted. `choices` has the words for each value."""

    def __init__(self, field: str, heading: str, why: str, choices: dict[str, str]) -> None:
        super().__init__(why, field=field)
        self.heading = heading
        self.choices = choices


def settle(layout: Layout, rules: Ruleset, answers: Answers) -> Replay:
    """The one reading that the sheet and the answers leave."""
    has_totals = any(box.total for line in layout.rounds for box in line.boxes)
    sheet = read_turns(layout, rules, totals=answers.cells == "totals" and not has_totals)
    adds_up = []
    if sums.could_end_in_totals(layout, sheet):
        before = _started_by(sheet._replace(rounds=sheet.rounds[:-1]), Answers()).table
        adds_up = sums.added_up_by_the_last_row(sheet, before)
    if adds_up and all(adds_up):
        return settle(sums.as_finals(layout, layout.rounds[-1]), rules, answers)
    replay = _started_by(sheet, answers)
    if not (answers.cells or has_totals) and _could_be_totals(replay, layout):
        why = tr("The figures could be each turn’s points, or the totals after each turn.")
        choices = {"turns": pgettext("answer", "Each turn’s points"), "totals": pgettext("answer", "Totals")}
        raise Question("cells", tr("Points or totals?"), why, choices)
    doubts = sums.round_totals(layout, sheet)
    if not sheet.finals or replay.wrong_finals:  # Final totals that are right rule these out.
        doubts = chain(sums.running_totals(layout, sheet), doubts, sums.doubtful_rows(layout, sheet, adds_up))
    if answers.sums != "scores" and (doubt := next(doubts, None)):
        if answers.sums and doubt.as_totals:
            return settle(doubt.as_totals, rules, answers)
        choices = {"totals": pgettext("answer", "Totals")} if doubt.as_totals else {}
        choices["scores"] = pgettext("answer", "Scores, as it stands")
        raise Question("sums", tr("Totals or scores?"), doubt.what, choices)
    if not answers.blanks and any(each.cell.empty for each in replay.turns):
        other = _started_by(sheet, answers._replace(blanks="farkle"))
        if other.result != replay.result:
            why = tr("Under these rules that changes a total.")
            choices = {"farkle": pgettext("answer", "A farkle"), "pass": pgettext("answer", "A pass")}
            raise Question("blanks", tr("Is a blank a farkle or a pass?"), why, choices)
    if not answers.starts and replay.runs_over:
        fits = [name for name in sheet.names[1:] if not _started_by(sheet, answers._replace(starts=name)).runs_over]
        if fits:
            why = tr(
                "If {first} did, the sheet goes on after the game was over. If {others:or} did, "
                "it ends where it should.",
                first=sheet.names[0],
                others=fits,
            )
            raise Question("starts", tr("Who started?"), why, {name: name for name in sheet.names})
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
    advice = advice_on(name, sheet.names)
    raise Unreadable(tr("{name:quoted} is not a player on this sheet. {advice}", name=name, advice=advice))


def _could_be_totals(as_points: Replay, layout: Layout) -> bool:
    sheet = as_points.sheet
    columns = {
        name: [cell.points for cell in sheet.cells if cell.player == name and cell.points] for name in sheet.names
    }
    pairs = [pair for column in columns.values() for pair in pairwise(column)]
    falls = [later < earlier for earlier, later in pairs]
    finals = {cell.player: cell.total for cell in sheet.finals}
    if not falls or (finals and all(total == as_points.table.total(name) for name, total in finals.items())):
        return False
    if finals and all(total == [0, *columns[name]][-1] for name, total in finals.items()):
        return True
    if sum(any(cell.is_turn for cell in cells) for cells in sheet.rounds) < _ROUNDS_TO_DOUBT:
        return False
    if sum(falls) < _HARDLY_EVER * len(falls) or (sum(falls) == 1 and all(new > _A_SLIP * old for old, new in pairs)):
        return True
    # Under some rules totals often fall, and then the rules account for every fall.
    as_totals = read_turns(layout._replace(rounds=layout.rounds[:_ROUNDS_TO_TRY], finals=[]), sheet.rules, totals=True)
    return not _started_by(as_totals, Answers()).faults
