"""The rulesets that a visitor can choose from, and reading one from a link."""

from dataclasses import replace
from typing import NamedTuple

from flask import request

from scorekeeper.house_rules.store import saved_rules
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.presets import PRESETS
from scorekeeper.web import visitor
from scorekeeper.words.formats import fill
from scorekeeper.words.rules import WORDS, summary, title


class Choice(NamedTuple):
    title: str
    summary: str
    rules: Ruleset


def saved_rulesets() -> dict[str, Ruleset]:
    """Each carries its name, which so reaches the games, sheets and verdicts that use it."""
    saved = saved_rules().rulesets(visitor.scorebook())
    return {name: replace(rules, name=name) for name, rules in saved.items()}


def asked_rules() -> Ruleset:
    """The ruleset in the link, or else the last one used."""
    if "rules" in request.args:
        return as_saved(read_rules(request.args["rules"]))
    return as_saved(saved_rules().last_rules(visitor.scorebook()))


def as_saved(rules: Ruleset) -> Ruleset:
    """Under the name that this visitor saved them by, unless they have a name already or are just a preset."""
    if rules.name or rules == PRESETS[rules.preset].rules:
        return rules
    return next((saved for saved in saved_rulesets().values() if saved.unnamed == rules), rules)


def rules_choices(current: Ruleset) -> list[Choice]:
    saved = saved_rulesets()
    choices = [Choice(name, summary(rules), rules) for name, rules in saved.items()]
    choices += [Choice(str(preset.title), str(preset.summary), preset.rules) for preset in PRESETS.values()]
    if all(choice.rules != current for choice in choices):
        name = fill(WORDS["rules"]["another_version"], name=current.name) if current.name in saved else title(current)
        choices.insert(0, Choice(name, summary(current), current))
    return choices
