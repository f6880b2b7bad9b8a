"""Check a roll or a turn, with no game behind it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.game.loose import read_handfuls
from scorekeeper.game.verdict import judge
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.words import read_points
from scorekeeper.web.forms import Form
from scorekeeper.web.rulesets import asked_rules, rules_choices, saved_rulesets

blueprint = Blueprint("verdicts", __name__)


@blueprint.get("/check")
def verdict() -> ResponseReturnValue:
    form, rules = Form(), asked_rules()
    found = claim = None
    if "dice" in request.args:
        with form.checking("claim"):
            claim = read_points(form["claim"]) if form["claim"].strip() else None
        others = {f"the {name} rules": preset.rules for name, preset in PRESETS.items()}
        others |= {f"the rules saved as “{name}”": saved for name, saved in saved_rulesets().items()}
        with form.checking("dice"):
            found = judge(rules, read_handfuls(form["dice"]), claim, others)
    return render_template(
        "verdict.html",
        form=form,
        rules=rules,
        choices=rules_choices(rules),
        verdict=None if form.errors else found,
        claim=claim,
    ), form.status
