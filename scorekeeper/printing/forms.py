"""What goes on a printed sheet, and on which paper."""

from functools import partial
from typing import NamedTuple

from flask import abort, request
from wtforms import RadioField
from wtforms.validators import Optional

from scorekeeper.errors import Unreadable
from scorekeeper.notation.names import clean_name, clean_names
from scorekeeper.printing.blank import MAX_COLUMNS, MAX_ROUNDS, Blank
from scorekeeper.printing.cards import Card
from scorekeeper.printing.filled import Filled
from scorekeeper.printing.paper import read_title
from scorekeeper.rules.options import Ruleset
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import ChoiceField, ReadField, TickField, listing, with_fields
from scorekeeper.words.formats import listed
from scorekeeper.words.paper import PAPERS

_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO")
_SEATS = {seat: f"player{seat}" for seat in range(1, MAX_COLUMNS + 1)}


class Layout(NamedTuple):
    """A picture on the Print page. More names, or a number of columns, override its own."""

    label: str
    columns: int = 0
    large_print: bool = False
    per_page: int = 1


LAYOUTS = {
    "six": Layout("Six players", columns=6),
    "two": Layout("Two players", columns=2),
    "eight": Layout("Eight players", columns=8),
    "large": Layout("Large print", large_print=True),
    "halves": Layout("Two to a page", per_page=2),
    "quarters": Layout("Four to a page", per_page=4),
    "chart": Layout("Chart to stand up"),
    "strategy": Layout("Strategy card"),
}


def _paper_size(asked: str | None) -> str:
    """The size asked for, or else the usual one where this browser is from."""
    if asked:
        return asked.lower() if asked.lower() in PAPERS else abort(400, "The paper can be letter or a4.")
    language = request.accept_languages.best or "en-US"
    return "letter" if language.upper().endswith(_LETTER_COUNTRIES) else "a4"


def _layout(asked: str | None) -> str:
    layout = (asked or "six").lower()
    return layout if layout in LAYOUTS else abort(400, f"The layout can be {listed(LAYOUTS, 'or')}.")


def _read_count(most: int, text: str) -> int:
    if text.strip() not in map(str, range(1, most + 1)):
        raise Unreadable(f"Use a number from 1 to {most}, or leave it empty.")
    return int(text)


class PaperForm(PageForm):
    paper = ChoiceField("Paper", choices=listing(PAPERS), filters=[_paper_size])
    title = ReadField("Title", read_title)


@with_fields({name: ReadField(f"Player {seat}", clean_name, validators=[Optional()]) for seat, name in _SEATS.items()})
class BlankSheetForm(PaperForm):
    layout = RadioField(
        "Layout", choices=listing({name: each.label for name, each in LAYOUTS.items()}), filters=[_layout]
    )
    columns = ReadField("Players", partial(_read_count, MAX_COLUMNS), validators=[Optional()])
    rounds = ReadField("Rounds", partial(_read_count, MAX_ROUNDS), validators=[Optional()])
    how_to_play = TickField("Add a page on how to play")

    def sheet(self, rules: Ruleset) -> Blank:
        layout, names = (
            LAYOUTS[self.layout.data],
            clean_names(filter(None, (self[name].value for name in _SEATS.values()))),
        )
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
    large_print = TickField("Large print")
    record = TickField("Add the record of every roll, keep and correction")

    def sheet(self) -> Filled:
        return Filled(self.paper.data, read_title(self.title.data), self.large_print.data, self.record.data)
