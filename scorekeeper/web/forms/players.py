"""A numbered field for each player's name."""

from typing import Any

from wtforms.validators import Optional

from scorekeeper.notation.names import clean_name
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import TextField


class PlayerField(TextField):
    """It may be left empty. Once validated, `player` is the tidied name."""

    player = ""

    def __init__(self, seat: int, **more: Any) -> None:
        super().__init__(f"Player {seat}", [Optional()], **more)
        self.seat = seat

    def post_validate(self, form: Any, validation_stopped: bool) -> None:
        if not validation_stopped:
            with form.checking(self):
                self.player = clean_name(self.data, form.seated.values())


class PlayersForm(PageForm):
    @property
    def players(self) -> list[PlayerField]:
        return [field for field in self if isinstance(field, PlayerField)]

    @property
    def seated(self) -> dict[int, str]:
        """The names that have passed validation, by seat."""
        return {field.seat: field.player for field in self.players if field.player}


def player_fields(count: int, **attributes: str) -> dict[str, PlayerField]:
    attributes = {"autocapitalize": "words", "autocorrect": "off", "spellcheck": "false", **attributes}
    return {f"player{seat}": PlayerField(seat, render_kw=attributes) for seat in range(1, count + 1)}
