"""What the web pages' templates may use, on top of the engine's vocabulary."""

from functools import partial

from flask import Flask, url_for

from scorekeeper.game.limits import MAX_TITLE
from scorekeeper.language import in_every_language
from scorekeeper.rules.options import GROUPS, OPTIONS
from scorekeeper.rules.presets import PRESETS
from scorekeeper.web.dice import on_paper, on_screen, pictured
from scorekeeper.web.languages import language_names
from scorekeeper.web.links import link_to
from scorekeeper.web.vocabulary import add_vocabulary
from scorekeeper.words.paper import PAPERS
from scorekeeper.words.rules import summary, warnings


def _asset(filename: str) -> str:
    return url_for("static", filename=filename)


def prepare_templates(app: Flask) -> None:
    add_vocabulary(app.jinja_env)
    app.jinja_env.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    app.jinja_env.globals.update(
        GROUPS=GROUPS,
        MAX_TITLE=MAX_TITLE,
        PAPERS=PAPERS,
        on_paper=on_paper,
        OPTIONS=OPTIONS,
        PRESETS=PRESETS,
        asset=_asset,
        in_every_language=in_every_language,
        language_names=language_names,
        link_to=link_to,
        pictured=partial(pictured, on_screen),
        rules_summary=summary,
        warnings=warnings,
    )
