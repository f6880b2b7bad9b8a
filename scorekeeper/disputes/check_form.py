"""A roll or a turn to be judged, and what somebody says that it is worth."""

from wtforms.validators import Optional

from scorekeeper.disputes.dice_field import DiceField
from scorekeeper.notation.figures import read_points
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import NUMERIC, ReadField


class VerdictForm(PageForm):
    dice = DiceField()
    claim = ReadField(
        "Score claimed", read_points, validators=[Optional()], description="If somebody named one.", render_kw=NUMERIC
    )
