"""Two spellings of one person, to merge or to part again."""

from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import ChoiceField, TextField


class MergeForm(PageForm):
    name = TextField()
    spelling = ChoiceField("Also written as")
