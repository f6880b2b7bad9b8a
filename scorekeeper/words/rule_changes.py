"""How one ruleset differs from the one before it, in words."""

from collections.abc import Iterator

from scorekeeper.rules.options import OPTIONS, WIN, OwnValue, Ruleset
from scorekeeper.words.formats import figure, fill
from scorekeeper.words.rules import option_value, title

CHANGES = {
    "option": "{label}: {now} (was {was}).",
    "own": "The dice {dice:faces}: {now} (was {was}).",
    "added": "New rule: “{rule}”",
    "dropped": "Dropped rule: “{rule}”",
    "renamed": "They play the same, as {now} (was {was}).",
}
_OWN_VALUES: dict[OwnValue | None, str] = {None: "the usual value", 0: "no combination", WIN: "a win"}


def rule_changes(was: Ruleset, now: Ruleset) -> list[str]:
    """A sentence for each difference."""
    return list(_differences(was, now)) or [fill(CHANGES["renamed"], now=title(now), was=title(was))]


def _differences(was: Ruleset, now: Ruleset) -> Iterator[str]:
    for name, option in OPTIONS.items():
        if was[name] != now[name]:
            yield fill(CHANGES["option"], label=option.label, now=option_value(now, name), was=option_value(was, name))
    old, new = dict(was.own), dict(now.own)
    for dice in old | new:
        if old.get(dice) != new.get(dice):
            yield fill(CHANGES["own"], dice=dice, now=_own_value(new.get(dice)), was=_own_value(old.get(dice)))
    yield from (fill(CHANGES["added"], rule=rule) for rule in now.other_rules if rule not in was.other_rules)
    yield from (fill(CHANGES["dropped"], rule=rule) for rule in was.other_rules if rule not in now.other_rules)


def _own_value(value: OwnValue | None) -> str:
    return _OWN_VALUES.get(value) or figure(int(value or 0))
