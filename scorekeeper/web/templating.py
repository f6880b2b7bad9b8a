"""What the web pages' templates may use, on top of the engine's vocabulary."""

from collections import Counter
from collections.abc import Sequence

from flask import Flask, url_for
from markupsafe import Markup

from scorekeeper.rules.options import GROUPS, OPTIONS
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.spelling import warnings
from scorekeeper.rules.words import spaced
from scorekeeper.sheets.pages import PAPERS
from scorekeeper.sheets.vocabulary import teach
from scorekeeper.web.access import game_url
from scorekeeper.web.links import link_to


def _pictured(dice: Sequence[int], kept: Sequence[int] | None = None) -> Markup:
    """Dice with real pips. Given `kept`, the others are drawn as left on the table."""
    to_mark, pictures = Counter(dice if kept is None else kept), []
    for face in dice:
        to_mark[face] -= 1
        pictures.append(Markup('<i class="die d{}{}"></i>').format(face, " left" * (to_mark[face] < 0)))
    label = spaced(dice) + (f", keeping {spaced(kept)}" if kept else "")
    return Markup('<span class="dice" role="img" aria-label="{}">{}</span>').format(label, Markup().join(pictures))


def _asset(filename: str) -> str:
    return url_for("static", filename=filename)


def prepare_templates(app: Flask) -> None:
    teach(app.jinja_env)
    app.jinja_env.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    app.jinja_env.globals.update(
        GROUPS=GROUPS,
        OPTIONS=OPTIONS,
        PAPERS=PAPERS,
        PRESETS=PRESETS,
        asset=_asset,
        game_url=game_url,
        link_to=link_to,
        pictured=_pictured,
        warnings=warnings,
    )
