"""Check a roll or a turn, with no game behind it."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.disputes.check_form import VerdictForm
from scorekeeper.disputes.verdict import judge
from scorekeeper.house_rules.choices import asked_rules, rules_choices, saved_rulesets
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.formats import fill
from scorekeeper.words.verdicts import PRESET_RULES, SAVED_RULES, tell

blueprint = Blueprint("verdicts", __name__)


@blueprint.get("/check")
def verdict() -> ResponseReturnValue:
    form, rules, found = VerdictForm(), asked_rules(), None
    if form.dice.raw_data:
        form.validate()
    if form.dice.value:
        others = {fill(PRESET_RULES, name=name): preset.rules for name, preset in PRESETS.items()}
        others |= {fill(SAVED_RULES, name=name): saved for name, saved in saved_rulesets().items()}
        with form.checking(form.dice):
            found = judge(rules, form.dice.value, form.claim.value, others)
    return render_template(
        "disputes/check.html",
        form=form,
        rules=rules,
        choices=rules_choices(rules),
        verdict=None if form.errors else found,
        claim=form.claim.value,
        tell=tell,
    ), form.status


@blueprint.get("/check/tray")
def tray() -> ResponseReturnValue:
    """Read what is being typed, for the tray to draw."""
    return VerdictForm().dice.rolls
