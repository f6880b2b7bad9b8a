"""A game's one-button forms."""

from wtforms.validators import AnyOf

from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import TextField


class RevokeForm(PageForm):
    link = TextField(validators=[AnyOf(("watch", "score"))])


class CoachForm(PageForm):
    coach = TextField()
