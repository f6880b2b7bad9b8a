"""What goes on a printed sheet, and on which paper."""

from functools import partial
from typing import NamedTuple

from flask import abort, request
from wtforms import BooleanField
from wtforms.validators import Optional

from scorekeeper.errors import Unreadable
from scorekeeper.language import ENGLISH, Message, spoken
from scorekeeper.notation.names import clean_name, clean_names
from scorekeeper.printing.blank import MAX_COLUMNS, MAX_ROUNDS, Blank
from scorekeeper.printing.cards import Card
from scorekeeper.printing.filled import Filled
from scorekeeper.printing.paper import read_title
from scorekeeper.rules.options import Ruleset
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import ReadField, TextField, with_fields
from scorekeeper.words.formats import fill, tr
from scorekeeper.words.paper import PAPERS

_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO"}
_SEATS = {f"player{seat}": seat for seat in range(1, MAX_COLUMNS + 1)}


class Layout(NamedTuple):
    """A picture on the Print page. More names, or a number of columns, override its own."""

    label: Message
    columns: int = 0
    large_print: bool = False
    per_page: int = 1


LAYOUTS = {
    "six": Layout(Message("Six players", "layout"), columns=6),
    "two": Layout(Message("Two players", "layout"), columns=2),
    "eight": Layout(Message("Eight players", "layout"), columns=8),
    "large": Layout(Message("Large print", "layout"), large_print=True),
    "halves": Layout(Message("Two to a page", "layout"), per_page=2),
    "quarters": Layout(Message("Four to a page", "layout"), per_page=4),
    "chart": Layout(Message("Chart to stand up", "layout")),
    "strategy": Layout(Message("Strategy card", "layout")),
}


def _paper_size(asked: str | None) -> str:
    """The size asked for, or else the usual one where this browser is from."""
    if asked:
        if asked.lower() not in PAPERS:
            abort(400, tr("The paper can be {papers:or}.", papers=list(PAPERS)))
        return asked.lower()
    tag = request.accept_languages.best or ("en-US" if spoken() == ENGLISH else spoken())
    _, *region = tag.upper().replace("_", "-").split("-")
    return "letter" if _LETTER_COUNTRIES.intersection(region) else "a4"


def _layout(asked: str | None) -> str:
    layout = (asked or "six").lower()
    return layout if layout in LAYOUTS else abort(400, tr("The layout can be {layouts:or}.", layouts=list(LAYOUTS)))


def _read_count(most: int, text: str) -> int:
    if text.strip() not in map(str, range(1, most + 1)):
        raise Unreadable(tr("Use a number from 1 to {most}, or leave it empty.", most=most))
    return int(text)


class PaperForm(PageForm):
    paper = TextField(filters=[_paper_size])
    title = ReadField(Message("Title"), read_title)


@with_fields({name: ReadField(Message("Player {seat}"), clean_name, validators=[Optional()]) for name in _SEATS})
class BlankSheetForm(PaperForm):
    layout = TextField(filters=[_layout])
    columns = ReadField(Message("Players"), partial(_read_count, MAX_COLUMNS), validators=[Optional()])
    rounds = ReadField(Message("Rounds"), partial(_read_count, MAX_ROUNDS), validators=[Optional()])
    how_to_play = BooleanField()

    @property
    def refusal(self) -> str:
        """The fields are on the phone's screen, so each is named."""
        return " ".join(
            tr("{field}: {problem}", field=fill(field.label.text, seat=_SEATS.get(field.name)), problem=field.errors[0])
            for field in self
            if field.errors
        )

    def sheet(self, rules: Ruleset) -> Blank:
        layout = LAYOUTS[self.layout.data]
        names = clean_names(filter(None, (self[name].value for name in _SEATS)))
        return Blank(
            rules,
            self.paper.data,
            names,
            self.title.value or "",
            columns=self.columns.value or (layout.columns and max(layout.columns, len(names))),
            rounds=self.rounds.value or 0,
            large_print=layout.large_print,
            per_page=layout.per_page,
            how_to_play=self.how_to_play.data,
        )

    def card(self, rules: Ruleset) -> Card:
        return Card(rules, self.paper.data, self.title.value or "")


class FilledSheetForm(PaperForm):
    large_print = BooleanField()
    record = BooleanField()

    def sheet(self) -> Filled:
        return Filled(self.paper.data, read_title(self.title.data), self.large_print.data, self.record.data)
