"""The dice of a turn that is told afterwards, typed or tapped into the tray."""

from typing import Any, TypedDict

from scorekeeper.errors import ScorekeeperError
from scorekeeper.notation.handfuls import Handful, read_handfuls
from scorekeeper.web.dice import marked
from scorekeeper.web.forms.fields import ReadField


class Die(TypedDict):
    face: int
    kept: bool


class DiceField(ReadField[list[Handful]]):
    def __init__(self, **more: Any) -> None:
        super().__init__("Dice", read_handfuls, description="Or type them, like 115234 keep 115; 523", **more)

    @property
    def rolls(self) -> list[list[Die]]:
        """What the tray draws. The next die goes into the last roll. There are none if the text cannot be read."""
        if not self.data.strip():
            return [[]]
        rolls = _read_rolls(self.data)
        # If one more die would begin a roll, the text has left that roll open.
        return [*rolls, []] if rolls and len(_read_rolls(f"{self.data}1")) > len(rolls) else rolls


def _read_rolls(text: str) -> list[list[Die]]:
    try:
        handfuls = read_handfuls(text)
    except ScorekeeperError:
        return []
    return [[Die(face=face, kept=kept) for face, kept in marked(each.dice, each.kept)] for each in handfuls]
