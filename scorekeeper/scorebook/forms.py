"""Two spellings of one person, to merge or to part again."""

from scorekeeper.language import Message
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import ChoiceField, TextField


class MergeForm(PageForm):
    name = TextField()
    spelling = ChoiceField(Message("Also written as"))
