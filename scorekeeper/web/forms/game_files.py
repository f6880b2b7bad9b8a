"""A game to check or import: pasted, uploaded, or copied from paper into a grid."""

from collections.abc import Iterator
from typing import get_args

from flask import request
from flask_wtf.file import FileField
from wtforms import Field
from wtforms.validators import StopValidation
from wtforms.widgets import TextArea

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_PLAYERS
from scorekeeper.notation.game_file import GameFile
from scorekeeper.notation.games import read_game
from scorekeeper.notation.grid import Cell, Cells, Grid, doubts_about_turns, read_figure, read_turn
from scorekeeper.notation.grid_rows import is_figure
from scorekeeper.notation.lines import decode
from scorekeeper.notation.names import clean_name
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.options import Ruleset
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import ChoiceField, TextField, listing
from scorekeeper.words.file_check import IN_CELL
from scorekeeper.words.formats import fill
from scorekeeper.words.sentences import cause_of

MAX_ROUNDS = 200


def _plain_line_ends(text: str) -> str:
    """A browser sends each line end as two bytes, which must not push a file over the limit."""
    return text.replace("\r\n", "\n")


class GameForm(PageForm):
    do = TextField()
    rules = TextField()

    def read(self) -> GameFile | Grid:
        raise NotImplementedError

    def chosen_rules(self) -> Ruleset | None:
        return read_rules(self.rules.data) if self.rules.data else None


class ImportForm(GameForm):
    # Fields are validated in this order, and the file replaces the text.
    file = FileField(
        "Or choose a file", description="A game file or a CSV file, up to 1 MB. It replaces the text above."
    )
    text = TextField(
        "Paste or type the game",
        filters=[_plain_line_ends],
        widget=TextArea(),
        render_kw={"rows": 7, "spellcheck": "false", "autocapitalize": "off", "autocorrect": "off"},
    )
    cells = ChoiceField(
        "A grid’s cells hold",
        choices=listing(
            {"": "Ask if it is unclear", "turns": "Each turn’s points", "totals": "The total after each turn"}
        ),
    )

    def validate_file(self, file: Field) -> None:
        if file.data:
            with self.checking(file):
                self.text.data = decode(file.data.read())

    def validate_text(self, text: TextField) -> None:
        if not self.file.errors and not text.data.strip():
            raise StopValidation("Paste a game here, or choose a file.")

    def read(self) -> GameFile | Grid:
        cells: Cells | None = next((each for each in get_args(Cells) if each == self.cells.data), None)
        return read_game(self.text.data, self.chosen_rules(), cells)


class GridForm(GameForm):
    """Its page grows as it is filled, and sends name-COLUMN, points-ROUND-COLUMN and total-ROUND-COLUMN, from 1."""

    def __init__(self) -> None:
        super().__init__()
        self.columns: dict[str, int] = {}

    def read(self) -> Grid:
        self._read_names()
        rows = [list(self._read_round(number)) for number in range(1, MAX_ROUNDS + 1)]
        while rows and all(cell.empty for cell in rows[-1]):
            rows.pop()
        grid = Grid.of(self.chosen_rules() or Ruleset(), tuple(self.columns), rows, [])
        # The page starts on Points, and a sheet of totals may be copied in without a look at that.
        only_points = all(cell.total is None for row in rows for cell in row)
        return grid._replace(warnings=doubts_about_turns(rows)) if only_points else grid

    def field_of(self, cell: Cell, part: str) -> str:
        return f"{part}-{cell.round}-{self.columns[cell.player]}"

    def _read_names(self) -> None:
        for column in range(1, MAX_PLAYERS + 1):
            field = f"name-{column}"
            used = any(
                _typed(f"{part}-{row}-{column}") for row in range(1, MAX_ROUNDS + 1) for part in ("points", "total")
            )
            try:
                if used or _typed(field):
                    self.columns[clean_name(_typed(field), self.columns)] = column
            except Unreadable as error:
                raise Unreadable(error.cause, field=field) from None
        if not self.columns:
            raise Unreadable("Type the players’ names along the top.", field="name-1")

    def _read_round(self, number: int) -> Iterator[Cell]:
        for name in self.columns:
            cell = Cell(number, number, name)
            for part in ("points", "total"):
                field = self.field_of(cell, part)
                try:
                    cell = _with_typed(cell, part, _typed(field))
                except Unreadable as error:
                    raise Unreadable(
                        fill(IN_CELL, round=number, player=name, what=cause_of(error)), field=field
                    ) from None
            yield cell


def _typed(field: str) -> str:
    return " ".join(request.form.get(field, "").split())


def _with_typed(cell: Cell, part: str, text: str) -> Cell:
    if part == "total" and is_figure(text):
        return cell._replace(total=read_figure(text))
    steps = read_turn(text) if text else ()
    return cell._replace(steps=cell.steps or steps)
