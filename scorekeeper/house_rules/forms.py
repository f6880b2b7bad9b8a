"""A ruleset with a field for each option, and the forms of the editor."""

from typing import Any

from flask import request
from wtforms import Field
from wtforms.validators import Optional, StopValidation

from scorekeeper.house_rules.editor import Editor
from scorekeeper.notation.drafts import Draft, edit, with_options
from scorekeeper.notation.names import clean_name
from scorekeeper.notation.rulesets import read_draft, read_rules, write_rules
from scorekeeper.rules.options import OPTIONS, Option, Ruleset
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import NUMERIC, ChoiceField, ReadField, TextField, listing, with_fields


def _option_field(option: Option) -> Field:
    """The options are read together, since what one may be depends on the others."""
    if option.choices:
        return ChoiceField(option.label, choices=listing(dict(option.written_choices)), description=option.help)
    return TextField(option.label, description=option.help, render_kw=NUMERIC)


@with_fields({name: _option_field(option) for name, option in OPTIONS.items()})
class RulesForm(PageForm):
    """Once validated, `ruleset` is `rules` changed by the options that were sent, if that can be played.

    The editor sends `draft` in place of `rules`, and with it the fields that `notation.drafts` reads.
    """

    rules = ReadField("Rules", read_rules)
    draft = ReadField("Rules", read_draft, validators=[Optional()])

    def __init__(self, ruleset: Ruleset) -> None:
        options = {name: ruleset.written(name) for name in OPTIONS}
        super().__init__(data={"rules": write_rules(ruleset), **options})
        self.ruleset = ruleset
        self.edited = Draft(ruleset)

    @property
    def options(self) -> list[Field]:
        return [self[name] for name in OPTIONS]

    @property
    def editor(self) -> Editor:
        return Editor(self.edited)

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self.ruleset = self.rules.value or Ruleset()
        sent = request.form if self.is_submitted() else request.args
        if self.draft.value:
            self.edited = edit(self.draft.value, sent)
        else:
            self.edited = with_options(self.ruleset, sent)
        if not self.edited.problems:
            self.ruleset = self.edited.rules
            return not self.errors
        for name, problem in self.edited.problems.items():
            # The editor shows each beside its own field, which may be none of this form's.
            self.refuse(problem, self.draft if self.draft.value else self._fields.get(name))
        return False


def _unless_blank(form: "EditorForm", field: TextField) -> None:
    """Only Save needs a name."""
    if not field.data.strip() and form.do.data != "save":
        raise StopValidation


class EditorForm(RulesForm):
    do = TextField()
    name = ReadField(
        "Name these rules",
        clean_name,
        validators=[_unless_blank],
        description="Named rules are saved.",
    )


class DeleteRulesetForm(PageForm):
    name = TextField()
