"""Putting right a turn or the rules. Each is previewed at an address of its own, and then posted to confirm it."""

from wtforms import Field
from wtforms.validators import Optional

from scorekeeper.disputes.dice_field import DiceField
from scorekeeper.disputes.retelling import Retelling, retell
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import FARKLE, PASS, PIGGYBACK, Steps, Total
from scorekeeper.game.turn import take_step
from scorekeeper.house_rules.forms import RulesForm
from scorekeeper.notation.figures import read_points
from scorekeeper.notation.handfuls import write_handfuls
from scorekeeper.notation.steps import read_steps
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import NUMERIC, ChoiceField, ReadField, TextField, TickField, listing, only_when

_ENDINGS = {"bank": "A bank, unless they end the turn", "farkle": "Another roll, which was a farkle"}


class PreviewedForm(PageForm):
    confirm = TickField()

    @property
    def confirmed(self) -> bool:
        """A link confirms nothing, whatever it holds."""
        return bool(self.is_submitted() and self.confirm.data)


class ChangeRulesForm(PreviewedForm, RulesForm):
    preview = TickField()


class CorrectTurnForm(PreviewedForm):
    """`by` is the button that was pressed. Without one, `steps` is the whole turn as a game file has it."""

    by = TextField()
    piggyback = TickField()
    total = ReadField("It should be", read_points, validators=[only_when("by", "total")], render_kw=NUMERIC)
    dice = DiceField(validators=[only_when("by", "dice")])
    ending = ChoiceField("After these dice came", choices=listing(_ENDINGS))
    claim = ReadField(
        "Points scored",
        read_points,
        validators=[only_when("by", "dice"), Optional()],
        description="If you know them. They settle which dice were kept.",
        render_kw=NUMERIC,
    )
    steps = TextField()

    @property
    def proposes(self) -> bool:
        """Rather than only holding what has been typed so far."""
        return bool(self.is_submitted() or self.by.data or self.steps.data)

    def start_from(self, steps: Steps) -> None:
        """Fill in the turn as it stands, wherever nothing has been typed."""
        if not (self.dice.raw_data or self.total.raw_data):
            self.piggyback.data = PIGGYBACK in steps
        if not self.dice.raw_data:
            self.dice.data = write_handfuls(steps)

    @property
    def field_used(self) -> Field | None:
        return self[self.by.data] if self.by.data in ("total", "dice") else None

    def corrected(self, played: Played) -> Retelling:
        """What a valid form puts in the place of `played`."""
        start: Steps = (PIGGYBACK,) if self.piggyback.data else ()
        if self.dice.value is None:
            return Retelling(self._without_dice(start), guessed=False)
        table = take_step(played.before, PIGGYBACK) if start else played.before
        steps, guessed = retell(table, self.dice.value, farkled=self.ending.data == "farkle", claim=self.claim.value)
        return Retelling((*start, *steps), guessed)

    def _without_dice(self, start: Steps) -> Steps:
        if self.total.value is not None:
            return (*start, Total(self.total.value))
        if self.by.data == "farkle":
            return (*start, FARKLE)
        return (PASS,) if self.by.data == "pass" else read_steps(self.steps.data)
