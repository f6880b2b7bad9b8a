"""What goes on a printed sheet, and on which paper."""

from flask import abort, request

from scorekeeper.sheets.pages import COLUMNS, PAPERS
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import ChoiceField, TickField, listing, with_fields
from scorekeeper.web.forms.players import PlayersForm, player_fields

_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO")


def _paper_size(asked: str | None) -> str:
    """The size asked for, or else the usual one where this browser is from."""
    if asked:
        return asked.lower() if asked.lower() in PAPERS else abort(400, "The paper can be letter or a4.")
    language = request.accept_languages.best or "en-US"
    return "letter" if language.upper().endswith(_LETTER_COUNTRIES) else "a4"


class PaperForm(PageForm):
    paper = ChoiceField("Paper", choices=listing(PAPERS), filters=[_paper_size])


@with_fields(player_fields(COLUMNS))
class BlankSheetForm(PaperForm, PlayersForm):
    how_to_play = TickField("Add a page on how to play")


class FilledSheetForm(PaperForm):
    record = TickField("Add the record of every roll, keep and correction")
