"""The rulesets that a visitor can choose from, and reading one from a link."""

from typing import NamedTuple

from flask import request

from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.options import OPTIONS, Ruleset
from scorekeeper.rules.presets import PRESETS, changed_options
from scorekeeper.web import visitor
from scorekeeper.web.services import services
from scorekeeper.words.rules import option_value, title


class Choice(NamedTuple):
    title: str
    summary: str
    rules: Ruleset


def saved_rulesets() -> dict[str, Ruleset]:
    return services().scorebooks.rulesets(visitor.scorebook())


def asked_rules() -> Ruleset:
    """The ruleset in the link, or else the last one used."""
    if "rules" in request.args:
        return read_rules(request.args["rules"])
    return services().scorebooks.last_rules(visitor.scorebook())


def rules_choices(current: Ruleset) -> list[Choice]:
    choices = [Choice(name, _summary(rules), rules) for name, rules in saved_rulesets().items()]
    choices += [Choice(preset.title, preset.summary, preset.rules) for preset in PRESETS.values()]
    if all(choice.rules != current for choice in choices):
        choices.insert(0, Choice(title(current), _summary(current), current))
    return choices


def _summary(rules: Ruleset) -> str:
    changes = [f"{OPTIONS[name].label}: {option_value(rules, name).lower()}." for name in changed_options(rules)]
    return " ".join([f"{PRESETS[rules.preset].title}.", *changes])
