"""A game to check or import: pasted, uploaded, or copied from paper into a grid."""

import re
from functools import cached_property

from flask import request
from flask_wtf.file import FileField
from wtforms import Field
from wtforms.validators import StopValidation
from wtforms.widgets import TextArea

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_PLAYERS, MAX_STEPS
from scorekeeper.importing.cells import as_text
from scorekeeper.importing.layout import Box, Layout, Line
from scorekeeper.importing.questions import Answers
from scorekeeper.importing.reading import check_sheet, check_text
from scorekeeper.importing.report import Report
from scorekeeper.language import Message
from scorekeeper.notation.lines import split_lines
from scorekeeper.notation.names import clean_name
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.notation.steps import TOO_MANY_STEPS
from scorekeeper.rules.options import Ruleset
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import TextField
from scorekeeper.words.formats import tr

_BOX = re.compile(r"(?:points|total)-([0-9]{1,9})-([0-9]{1,2})")


def _plain_line_ends(text: str) -> str:
    """A browser sends each line end as two bytes, which must not push a file over the limit."""
    return text.replace("\r\n", "\n")


class GameForm(PageForm):
    do = TextField()
    rules = TextField()

    def check(self) -> Report:
        raise NotImplementedError

    def chosen_rules(self) -> Ruleset | None:
        return read_rules(self.rules.data) if self.rules.data else None

    @property
    def answers(self) -> Answers:
        """No field holds them. They come with a report's own buttons, and so cannot stay on for the next file."""
        return Answers(*(request.values.get(question, "") for question in Answers._fields))


class ImportForm(GameForm):
    # Fields are validated in this order, and the file replaces the text.
    file = FileField(Message("Or choose a file"), description=Message("Text, CSV or a spreadsheet, up to 1 MB."))
    text = TextField(
        Message("Paste or type the game"),
        filters=[_plain_line_ends],
        widget=TextArea(),
        render_kw={"rows": 5, "spellcheck": "false", "autocapitalize": "off", "autocorrect": "off"},
    )

    def validate_file(self, file: Field) -> None:
        if file.data:
            with self.checking(file):
                self.text.data = as_text(file.data.read())

    def validate_text(self, text: TextField) -> None:
        if not self.file.errors and not text.data.strip():
            raise StopValidation(tr("Paste a game here, or choose a file."))

    @cached_property
    def lines(self) -> list[str]:
        return split_lines(self.text.data)

    def check(self) -> Report:
        return check_text(self.text.data, self.chosen_rules(), self.answers)


class GridForm(GameForm):
    """Its page grows as it is filled, and sends name-COLUMN, points-ROUND-COLUMN and total-ROUND-COLUMN, from 1.

    The final totals are round 0.
    """

    started = TextField()

    def check(self) -> Report:
        used = [
            (int(found[1]), int(found[2])) for key in request.form if (found := _BOX.fullmatch(key)) and _typed(key)
        ]
        names = _read_names({column for _, column in used})
        last = max((number for number, _ in used), default=0)
        if last > MAX_STEPS:
            raise Unreadable(TOO_MANY_STEPS)

        def line(number: int) -> Line:
            boxes = (Box(number, at, _typed(f"points-{number}-{at}"), _typed(f"total-{number}-{at}")) for at in names)
            return Line(str(number), list(boxes))

        layout = Layout(list(names.values()), [line(number) for number in range(1, last + 1)], [line(0)])
        starts = next((name for column, name in names.items() if str(column) == self.started.data), self.answers.starts)
        return check_sheet(layout, self.chosen_rules(), self.answers._replace(starts=starts))


def _read_names(used: set[int]) -> dict[int, str]:
    names: dict[int, str] = {}
    for column in range(1, MAX_PLAYERS + 1):
        field = f"name-{column}"
        try:
            if column in used or _typed(field):
                names[column] = clean_name(_typed(field), names.values())
        except Unreadable as error:
            raise Unreadable(error.cause, field=field) from None
    if not names:
        raise Unreadable(tr("Type the players’ names along the top."), field="name-1")
    return names


def _typed(field: str) -> str:
    return " ".join(request.form.get(field, "").split())
