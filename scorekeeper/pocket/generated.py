"""The script that is written from the Python, so that sentences, limits and presets stand in one place."""

import json
from collections.abc import Sequence
from dataclasses import replace

from flask import get_template_attribute

from scorekeeper.game.limits import MAX_NAME, MAX_PLAYERS, MAX_REASON, MAX_STEPS
from scorekeeper.games.series import LEADS_ON_FOR
from scorekeeper.games.wire import Json, rules_json
from scorekeeper.home.forms import NewGameForm
from scorekeeper.house_rules.choices import Choice
from scorekeeper.notation.figures import MAX_DIGITS
from scorekeeper.notation.names import RESERVED
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.rules.options import MAX_POINTS, MAX_TARGET, Ruleset
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words import formats, keeps, screen, sentences, sheet, turns
from scorekeeper.words.rules import summary, title

_TYPED_BESIDE_THE_NAMES = ("target", "opening", "farkle_penalty")


def _module(**exports: object) -> bytes:
    lines = (
        f"export const {name}={json.dumps(value, ensure_ascii=False, separators=(',', ':'))};\n"
        for name, value in exports.items()
    )
    return "".join(lines).encode()


def templates() -> dict[str, str]:
    groups = {"combination": keeps.COMBINATIONS, "turn": turns.TURNS, "box": sheet.BOXES, **screen.WORDS}
    by_key = {f"{group}.{key}": template for group, found in groups.items() for key, template in found.items()}
    return {str(code): template for code, template in (sentences.REFUSALS | sentences.EVENTS).items()} | by_key


def generated_script(more_rules: Sequence[Ruleset]) -> bytes:
    """As static/js/generated.d.ts declares it."""
    choices = [
        *(Choice(title(each), summary(each), each) for each in more_rules),
        *(Choice(each.title, each.summary, each.rules) for each in PRESETS.values()),
    ]
    return _module(
        LIMITS={
            "players": MAX_PLAYERS,
            "steps": MAX_STEPS,
            "name": MAX_NAME,
            "reason": MAX_REASON,
            "digits": MAX_DIGITS,
            "points": MAX_POINTS,
            "target": MAX_TARGET,
            "night_seconds": LEADS_ON_FOR,
        },
        TEMPLATES=templates(),
        RULE_MARKS=sheet.RULE_MARKS,
        LEGEND=sheet.LEGEND,
        COUNTS=formats.COUNTS,
        ORDINALS=formats.ORDINALS,
        RESERVED=sorted(RESERVED),
        OFFERS=[offer(choice) for choice in choices],
    )


def offer(choice: Choice) -> Json:
    """A ruleset to start a game with. `bare` spells it with the preset's figures, for the phone to add its own to."""
    rules, preset = choice.rules, PRESETS[choice.rules.preset].rules
    usual: Json = {name: preset[name] for name in _TYPED_BESIDE_THE_NAMES}
    option = get_template_attribute("home/new_game.html", "rules_option")(NewGameForm(rules), choice, False)
    bare = write_rules(replace(rules.unnamed, **usual))
    return {"rules": rules_json(rules), "option": " ".join(option.split()), "bare": bare, "usual": usual}
