"""House rules: the editor, saved rulesets, how to play, and the presets side by side."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.house_rules.choices import asked_rules, rules_choices, saved_rulesets
from scorekeeper.house_rules.forms import DeleteRulesetForm, EditorForm
from scorekeeper.house_rules.store import saved_rules
from scorekeeper.notation.rulesets import named, write_rules
from scorekeeper.rules.options import Ruleset
from scorekeeper.web import visitor
from scorekeeper.words.presets import side_by_side

blueprint = Blueprint("rules", __name__)

_USES = {"print": "printing.choose", "learn": "rules.how_to_play", "odds": "odds.odds"}


@blueprint.route("/rules", methods=["GET", "POST"])
def editor() -> ResponseReturnValue:
    form = EditorForm(asked_rules())
    if form.validate() and form.is_submitted():  # A link is checked too, since it may carry options.
        with form.checking(form.name):
            rules = _save(form.ruleset, form.name.value) if form.name.value else form.ruleset
            if form.do.data == "save":
                return redirect(_editor_url(rules), 303)
            return redirect(url_for(_USES.get(form.do.data, "home.home"), rules=write_rules(rules)), 303)
    return render_template("house_rules/editor.html", form=form, saved=saved_rulesets()), form.status


def _save(rules: Ruleset, name: str) -> Ruleset:
    rules = named(rules, name)
    scorebook, old = visitor.own_scorebook(), saved_rulesets()
    saved_rules().save_ruleset(scorebook, name, rules.unnamed)
    saved_rules().set_last_rules(scorebook, rules)
    if rules not in old.values():
        flash(f"Saved “{name}”. Games already started keep the rules that they had.")
    return rules


def _editor_url(rules: Ruleset) -> str:
    return url_for("rules.editor", rules=write_rules(rules.unnamed), name=rules.name)


@blueprint.post("/rules/delete")
def delete() -> ResponseReturnValue:
    name = DeleteRulesetForm().name.data
    if (rules := saved_rulesets().get(name)) is None:
        return redirect(url_for("scorebook.scorebook"), 303)
    saved_rules().delete_ruleset(visitor.scorebook(), name)
    flash(f"Deleted “{name}”. If that was a slip, here it is: save it again.")
    return redirect(_editor_url(rules), 303)


@blueprint.get("/how-to-play")
def how_to_play() -> ResponseReturnValue:
    rules = asked_rules()
    return render_template("house_rules/how_to_play.html", rules=rules, choices=rules_choices(rules))


@blueprint.get("/presets")
def presets() -> ResponseReturnValue:
    return render_template("house_rules/presets.html", rows=side_by_side())
