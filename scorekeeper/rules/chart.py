"""A ruleset in words: its name, its scoring chart and its house rules. Nothing that is off is mentioned."""

from typing import NamedTuple

from scorekeeper.rules.combinations import PATTERNS, alike_points
from scorekeeper.rules.keeps import keep_table
from scorekeeper.rules.options import GAME, OPTIONS, TURN, Ruleset
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.spelling import changed_options
from scorekeeper.rules.words import COUNTS, FACES, Dice, capital, counted, figure


class ChartRow(NamedTuple):
    name: str
    example: Dice
    worth: str


def title(rules: Ruleset) -> str:
    changes = len(changed_options(rules))
    return PRESETS[rules.preset].title + (f", with {counted(changes, 'change')}" if changes else "")


def chart(rules: Ruleset) -> list[ChartRow]:
    rows = [ChartRow("Each 1", (1,), "100"), ChartRow("Each 5", (5,), "50")]
    rows += [
        ChartRow(f"Three {face}s", (face,) * 3, figure(points))
        for face in FACES
        if (points := alike_points(rules, face, 3))
    ]
    for count in range(4, rules.dice + 1):
        if points := alike_points(rules, 4, count):
            worth = figure(points) if rules.extra_dice == "flat" else f"{points // alike_points(rules, 4, 3)}× triple"
            rows.append(ChartRow(f"{capital(COUNTS[count])} of a kind", (4,) * count, worth))
    rows += [
        ChartRow(OPTIONS[option].label, example, figure(int(rules[option])))
        for option, (_, example, _) in PATTERNS.items()
        if rules[option]
    ]
    # With seven dice and three pairs, every roll scores and the bonus never comes up.
    bonuses = [keep for keep in keep_table(rules).values() if keep.split[0].name == "the no-score bonus"]
    if bonuses:
        rows.append(ChartRow(OPTIONS["no_score_bonus"].label, bonuses[0].dice, figure(rules.no_score_bonus)))
    return rows


def sentence(rules: Ruleset, name: str) -> str:
    """One option as a house rule, or nothing if it is off."""
    says, value = OPTIONS[name].says, rules[name]
    words = (says if value else "") if isinstance(says, str) else says.get(value, "")
    return words.format_map({key: option.show(rules[key]) for key, option in OPTIONS.items()})


def _sentences(rules: Ruleset, group: str) -> list[str]:
    names = [name for name, option in OPTIONS.items() if option.group == group]
    if "ties" in names and (rules.exact or rules.finish == "at_once"):
        names.remove("ties")  # One player gets there, so only ending early can tie.
    return [words for name in names if (words := sentence(rules, name))]


def house_rules(rules: Ruleset) -> list[str]:
    return _sentences(rules, TURN)


def finish_rules(rules: Ruleset) -> list[str]:
    return _sentences(rules, GAME)
