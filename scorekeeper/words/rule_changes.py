"""How one ruleset differs from the one before it, in words."""

from collections.abc import Iterator

from scorekeeper.rules.options import OPTIONS, Ruleset
from scorekeeper.words.formats import fill
from scorekeeper.words.rules import option_value, set_name, title, worth

CHANGES = {
    "option": "{label}: {now} (was {was}).",
    "added": "New rule: “{rule}”",
    "dropped": "Dropped rule: “{rule}”",
    "renamed": "They play the same, as {now} (was {was}).",
}


def rule_changes(was: Ruleset, now: Ruleset) -> list[str]:
    """A sentence for each difference."""
    return list(_differences(was, now)) or [fill(CHANGES["renamed"], now=title(now), was=title(was))]


def _differences(was: Ruleset, now: Ruleset) -> Iterator[str]:
    for name in now.options_unlike(was):
        label = OPTIONS[name].label
        yield fill(CHANGES["option"], label=label, now=option_value(now, name), was=option_value(was, name))
    old, new = dict(was.own), dict(now.own)
    for dice in old | new:
        if old.get(dice) != new.get(dice):
            yield fill(CHANGES["option"], label=set_name(dice), now=worth(now, dice), was=worth(was, dice))
    yield from (fill(CHANGES["added"], rule=rule) for rule in now.other_rules if rule not in was.other_rules)
    yield from (fill(CHANGES["dropped"], rule=rule) for rule in was.other_rules if rule not in now.other_rules)
