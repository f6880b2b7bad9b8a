"""Putting right a turn or the rules. Each is sent twice: for its preview, and then to confirm it."""

from wtforms import Field

from scorekeeper.game.replay import Played, play_line
from scorekeeper.game.steps import FARKLE, PASS, PIGGYBACK, Bank, Rolled, Steps, Total
from scorekeeper.notation.figures import read_points
from scorekeeper.notation.handfuls import as_steps, write_handfuls
from scorekeeper.notation.steps import read_steps
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.dice import DiceField
from scorekeeper.web.forms.fields import NUMERIC, ChoiceField, ReadField, TextField, TickField, listing, only_when
from scorekeeper.web.forms.rules import RulesForm


class PreviewedForm(PageForm):
    confirm = TickField()


class ChangeRulesForm(PreviewedForm, RulesForm):
    pass


class CorrectTurnForm(PreviewedForm):
    """`by` is the button that was pressed. Without one, `steps` is the whole turn as a game file has it."""

    by = TextField()
    piggyback = TickField()
    total = ReadField("By total", read_points, validators=[only_when("by", "total")], render_kw=NUMERIC)
    dice = DiceField(validators=[only_when("by", "dice")])
    ending = ChoiceField("It ended in", choices=listing({"bank": "A bank", "farkle": "A farkle"}))
    steps = TextField()

    def show(self, steps: Steps) -> None:
        """Start from the turn as it stands."""
        self.dice.data = write_handfuls(steps)
        self.ending.data = "farkle" if FARKLE in steps or isinstance(steps[-1], Rolled) else "bank"
        self.piggyback.data = PIGGYBACK in steps

    @property
    def field_used(self) -> Field | None:
        return self[self.by.data] if self.by.data in ("total", "dice") else None

    def corrected(self, played: Played) -> Steps:
        """The steps that a valid form puts in the place of `played`."""
        start: Steps = (PIGGYBACK,) if self.piggyback.data else ()
        if self.total.value is not None:
            return (*start, Total(self.total.value))
        if self.dice.value is not None:
            before = played.before
            in_hand = before.piggyback.dice if start and before.piggyback else before.turn.dice
            steps = (*start, *as_steps(before.rules, in_hand, self.dice.value))
            if not play_line(before, played.line._replace(steps=steps)).in_play:
                return steps
            return (*steps, FARKLE if self.ending.data == "farkle" else Bank())
        if self.by.data == "farkle":
            return (*start, FARKLE)
        return (PASS,) if self.by.data == "pass" else read_steps(self.steps.data)
