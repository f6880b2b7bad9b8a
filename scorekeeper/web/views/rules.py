"""House rules: the editor, saved rulesets, how to play, and the presets side by side."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.notation.rulesets import write_rules
from scorekeeper.web import visitor
from scorekeeper.web.forms.rules import DeleteRulesetForm, EditorForm
from scorekeeper.web.rulesets import asked_rules, rules_choices, saved_rulesets
from scorekeeper.web.services import services

blueprint = Blueprint("rules", __name__)

_USES = {"print": "printing.choose", "learn": "rules.how_to_play", "odds": "odds.odds"}


@blueprint.route("/rules", methods=["GET", "POST"])
def editor() -> ResponseReturnValue:
    form = EditorForm(asked_rules())
    valid, rules = form.validate(), form.ruleset  # A link is checked too, since it may carry options.
    if valid and form.is_submitted():
        if (name := form.name.value) is None:
            return redirect(url_for(_USES.get(form.do.data, "home.home"), rules=write_rules(rules)), 303)
        with form.checking(form.name):
            scorebook = visitor.own_scorebook()
            services().scorebooks.save_ruleset(scorebook, name, rules)
            services().scorebooks.set_last_rules(scorebook, rules)
            flash(f"Saved “{name}”. Games already started keep the rules that they had.")
            return redirect(url_for("rules.editor", rules=write_rules(rules), name=name), 303)
    return render_template("editor.html", form=form, rules=rules, saved=saved_rulesets()), form.status


@blueprint.get("/rules/chart")
def live_chart() -> ResponseReturnValue:
    form = EditorForm(asked_rules())
    form.validate()
    return render_template("parts/result.html", form=form, rules=form.ruleset)


@blueprint.post("/rules/delete")
def delete() -> ResponseReturnValue:
    name = DeleteRulesetForm().name.data
    if (rules := saved_rulesets().get(name)) is None:
        return redirect(url_for("scorebook.scorebook"), 303)
    services().scorebooks.delete_ruleset(visitor.scorebook(), name)
    flash(f"Deleted “{name}”. If that was a slip, here it is: save it again.")
    return redirect(url_for("rules.editor", rules=write_rules(rules), name=name), 303)


@blueprint.get("/how-to-play")
def how_to_play() -> ResponseReturnValue:
    rules = asked_rules()
    return render_template("how_to_play.html", rules=rules, choices=rules_choices(rules))


@blueprint.get("/presets")
def presets() -> ResponseReturnValue:
    return render_template("presets.html")
