"""The presets side by side."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.words.rules import presets_side_by_side

blueprint = Blueprint("rules", __name__)


@blueprint.get("/presets")
def presets() -> ResponseReturnValue:
    return render_template("house_rules/presets.html", rows=presets_side_by_side())
