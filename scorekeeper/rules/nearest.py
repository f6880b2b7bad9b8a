"""The preset that a few answers point to, which supplies the part of the chart that nobody was asked about."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from scorekeeper.rules.combinations import PATTERNS
from scorekeeper.rules.options import OPTIONS, SCORING, WIN, Ruleset
from scorekeeper.rules.own_values import value_of, with_values, without_own
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.tens import in_scale_of


def on_nearest_preset(rules: Ruleset, asked: Collection[str]) -> Ruleset:
    """The answers stay, and so does whatever was changed by hand.

    Only chart values come with the preset. A penalty or a minimum bank that nobody asked for would be found out in the
    middle of a game, so a preset that has one is that much further away.
    """
    start = _preset_of(rules)
    unasked = [name for name, option in OPTIONS.items() if option.group == SCORING and option.kind == "points"]
    open_values = [name for name in unasked if name not in asked and rules[name] == _fitted(start, rules.dice)[name]]

    def distance(preset: Ruleset) -> tuple[int, bool, int]:
        """Of those as near, the one in use, or else the one that changes least."""
        differing = rules.options_unlike(preset)
        return sum(name not in open_values for name in differing), preset != start, len(differing)

    nearest = min((in_scale_of(rules, each.rules) for each in PRESETS.values()), key=distance)
    values: dict[str, Any] = {name: _fitted(nearest, rules.dice)[name] for name in open_values}
    return replace(rules, preset=nearest.preset, **values)


def after_changing_dice(rules: Ruleset, had: int) -> Ruleset:
    """Combinations that can no longer be rolled go, and the preset's that now can be come back.

    If a full set of 1s won the game, the new full set does.
    """
    if value_of(rules, (1,) * had) == WIN:
        rules = with_values(without_own(rules, (1,) * had), {(1,) * rules.dice: WIN})
    preset = _preset_of(rules)
    back: dict[str, Any] = {
        name: preset[name] for name, (dice, *_) in PATTERNS.items() if len(dice) > had and not rules[name]
    }
    return _fitted(replace(rules, **back), rules.dice)


def _preset_of(rules: Ruleset) -> Ruleset:
    return in_scale_of(rules, PRESETS[rules.preset].rules)


def _fitted(rules: Ruleset, full_set: int) -> Ruleset:
    gone: dict[str, Any] = {name: 0 for name, (dice, *_) in PATTERNS.items() if len(dice) > full_set}
    return replace(rules, **gone)
