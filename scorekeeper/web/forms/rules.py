"""A ruleset with a field for each option, and the forms of the editor."""

from typing import Any

from wtforms import Field

from scorekeeper.notation.names import clean_name
from scorekeeper.notation.rulesets import change_rules, read_rules, write_rules
from scorekeeper.rules.options import OPTIONS, Option, Ruleset
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import NUMERIC, ChoiceField, ReadField, TextField, listing, only_when, with_fields


def _option_text(field: Field) -> str:
    """An emptied field means that the option is not played."""
    return str(field.data).strip() or "0"


def _option_field(option: Option) -> Field:
    """The options are read together, since what one may be depends on the others."""
    if option.choices:
        return ChoiceField(option.label, choices=listing(dict(option.written_choices)), description=option.help)
    return TextField(option.label, description=option.help, render_kw=NUMERIC)


@with_fields({name: _option_field(option) for name, option in OPTIONS.items()})
class RulesForm(PageForm):
    """Once validated, `ruleset` is `rules` changed by the options that were sent, as far as those can be played."""

    rules = ReadField("Rules", read_rules)

    def __init__(self, ruleset: Ruleset) -> None:
        options = {name: option.write(ruleset[name]) for name, option in OPTIONS.items()}
        super().__init__(data={"rules": write_rules(ruleset), **options})
        self.ruleset = ruleset

    @property
    def options(self) -> list[Field]:
        return [self[name] for name in OPTIONS]

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self.ruleset = self.rules.value or Ruleset()
        changes = {field.name: _option_text(field) for field in self.options if field.raw_data}
        with self.checking():
            self.ruleset = change_rules(self.ruleset, changes)
        return not self.errors


class EditorForm(RulesForm):
    do = TextField()
    name = ReadField(
        "Name",
        clean_name,
        validators=[only_when("do", "save")],
        description="Such as Gran’s rules. Saving under a name you have replaces it.",
    )


class DeleteRulesetForm(PageForm):
    name = TextField()
