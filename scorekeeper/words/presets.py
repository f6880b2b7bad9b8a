"""The presets side by side."""

from scorekeeper.rules.options import OPTIONS, Option, Ruleset
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.rules import option_value, plays_no_part

_NOT_PLAYED = "–"


def side_by_side() -> list[tuple[Option, list[str]]]:
    """Each option on which they differ, with its value in each preset."""
    presets = [preset.rules for preset in PRESETS.values()]
    differing = [option for name, option in OPTIONS.items() if len({rules[name] for rules in presets}) > 1]
    return [(option, [_cell(rules, option.name) for rules in presets]) for option in differing]


def _cell(rules: Ruleset, name: str) -> str:
    return option_value(rules, name) if rules[name] and not plays_no_part(rules, name) else _NOT_PLAYED
