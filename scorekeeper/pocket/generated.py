"""The scripts that are written from the Python, so that options, presets, limits and sentences stand in one place."""

import json
from collections.abc import Mapping, Sequence

from scorekeeper.game import limits
from scorekeeper.games.series import LEADS_ON_FOR
from scorekeeper.games.wire import Json
from scorekeeper.house_rules.store import MAX_RULESETS
from scorekeeper.language import LANGUAGES, Message, locale_of, spoken
from scorekeeper.notation import rulesets
from scorekeeper.notation.figures import MAX_DIGITS, packed
from scorekeeper.notation.names import RESERVED
from scorekeeper.rules.options import GAME, MAX_OWN_VALUES, MAX_POINTS, OPTIONS, SCORING, STEP, Option, Ruleset
from scorekeeper.rules.presets import PRESETS, Preset
from scorekeeper.words import formats, keeps, paper, questions, rules, screen, sentences, sheet, site, turns

_LIMITS = {
    "players": limits.MAX_PLAYERS,
    "steps": limits.MAX_STEPS,
    "name": limits.MAX_NAME,
    "reason": limits.MAX_REASON,
    "rolls": limits.MAX_ROLLS_CHECKED,
    "digits": MAX_DIGITS,
    "points": MAX_POINTS,
    "step": STEP,
    "own_values": MAX_OWN_VALUES,
    "rules": rulesets.MAX_LENGTH,
    "other_rules": rulesets.MAX_OTHER_RULES,
    "rule": rulesets.MAX_OTHER_RULE,
    "rulesets": MAX_RULESETS,
    "night_seconds": LEADS_ON_FOR,
}


def phone_messages() -> dict[str, Message]:
    """A fact's by its code, and any other as "group.key"."""
    choices = ((name, *choice) for name, option in OPTIONS.items() for choice in (option.choices or {}).items())
    variants = ((name, *each) for name, preset in PRESETS.items() for each in enumerate(preset.variants))
    groups: dict[str, Mapping[str, Message]] = {
        "form": formats.FORMS,
        "option": {name: option.label for name, option in OPTIONS.items()},
        "choice": {f"{name}={OPTIONS[name].write(value)}": label for name, value, label in choices},
        "preset": {name: preset.title for name, preset in PRESETS.items()},
        "summary": {name: preset.summary for name, preset in PRESETS.items()},
        "variant": {f"{name}.{place}": variant.label for name, place, variant in variants},
        "legend": sheet.LEGEND,
        "combination": keeps.COMBINATIONS,
        "sum": keeps.SUMS,
        "turn": turns.TURNS,
        "box": sheet.BOXES,
        "sheet": sheet.NOTES,
        "paper": paper.HEADINGS,
        "asked": {code: question for code, (question, _) in questions.QUESTIONS.items()},
        "answered": {code: answer for code, (_, answer) in questions.QUESTIONS.items()},
        **rules.WORDS,
        **screen.WORDS,
        **site.WORDS,
    }
    by_key = {f"{group}.{key}": template for group, found in groups.items() for key, template in found.items()}
    return {str(code): template for code, template in sentences.SENTENCES.items()} | by_key


def generated_script(more_rules: Sequence[Ruleset]) -> bytes:
    """As static/js/generated.d.ts declares it."""
    exports = {
        "LIMITS": _LIMITS,
        "OPTIONS": {name: _option(option) for name, option in OPTIONS.items()},
        "PRESETS": {name: _preset(preset) for name, preset in PRESETS.items()},
        "OFFERS": [rulesets.write_rules(each) for each in more_rules],
        "EXAMPLES": {name: packed(dice) for name, dice in rules.EXAMPLES.items()},
        "LANGUAGES": LANGUAGES,
        "RULE_MARKS": sheet.RULE_MARKS,
        "MARKS": list(sheet.LEGEND),
        "NEEDS_A_NOTE": sheet.NEEDS_A_NOTE,
        "RESERVED": sorted(RESERVED),
    }
    return "".join(f"export const {name}={_json(value)};\n" for name, value in exports.items()).encode()


def language_script(markup: str, release: str) -> bytes:
    """In the language being spoken. It ends with the release, by which a phone knows that it has all of it."""
    templates = {key: str(message) for key, message in phone_messages().items()}
    lines = [
        'import { speak } from "../words/formats.js";',
        f"speak({_json(str(locale_of(spoken())).replace('_', '-'))},{_json(templates)});",
        f"export const LANGUAGE={_json(spoken())};",
        f"export const MARKUP={_json(markup)};",
        f"// {release}",
    ]
    return "\n".join(lines).encode()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _option(option: Option) -> Json:
    return {
        **{name: getattr(option, name) for name in ("kind", "least", "most", "default")},
        "choices": option.choices and list(option.choices),
        "scores": option.group == SCORING,
        "ends": option.group == GAME,
    }


def _preset(preset: Preset) -> Json:
    return {
        "changes": {name: preset.rules[name] for name in preset.rules.options_unlike(Ruleset())},
        "variants": [{"option": variant.option, "value": variant.value} for variant in preset.variants],
    }
