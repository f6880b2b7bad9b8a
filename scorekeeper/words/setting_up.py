"""Setting up house rules, in the words of a player who knows the game and none of our names for its parts."""

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from scorekeeper.rules.combinations import PATTERNS
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.keeps import bonus_rolls, keep_table
from scorekeeper.rules.options import OPTIONS, STEP, Option, Ruleset, Value
from scorekeeper.rules.own_values import FIXED_VALUES, ONE_SET, Fill, usual_value, value_of, worth_of
from scorekeeper.rules.presets import Variant
from scorekeeper.rules.tens import scores_in_tens
from scorekeeper.words.formats import capital, figure, fill, listed
from scorekeeper.words.keeps import keep_sum
from scorekeeper.words.rules import EXAMPLES, example_of, plays_no_part, sentence_for, set_name, worth


class Question(NamedTuple):
    text: str
    hint: str = ""
    usual: tuple[int, ...] = ()
    """The figures that most tables would give. An option with choices offers those."""


class Answer(NamedTuple):
    value: str
    label: str
    example: str = ""


QUESTIONS = {
    "dice": Question("How many dice?"),
    "opening": Question(
        "What do you need to get on the board?", "The least that your first score can be.", (0, 500, 1000)
    ),
    "three_ones": Question("What are three 1s worth?", usual=(300, 1000)),
    "extra_dice": Question("Four or more 4s are worth…"),
    "target": Question("What do you play to?", usual=(5000, 10000)),
    "finish": Question("And when someone gets there?"),
}
_NOTHING = "Nothing"
_NOTHING_EXTRA = "Only three score"

PATTERN_NAMES = {
    Fill.SAME: "The same for every face…",
    Fill.FACE_TIMES: "The face times…",
    Fill.TRIPLE_PLUS: "Three alike, plus…",
    Fill.DOUBLING: "Double the row above",
    Fill.WINNING: "Wins the game",
    Fill.NOTHING: "Nothing extra",
    Fill.USUAL: "As in the answer above",
}
ROUNDED = "Some figures could not be changed exactly, and are as near as they can be. Check the chart."
TOO_MANY_DICE = "That is {count:dice}, and you play with {full_set}. Take some away."
_CANNOT_BE_ROLLED = "{dice:Count} dice cannot roll these, so they have left the chart: {figures:and}."
_COULD_BE_ADDED = "Not on your chart: {what:and}. If you score any of them, add it under More combinations."
_STILL_STAND = "Your own figures on the chart still stand: {figures:and}."
_FIGURE = "{worth} for {what}"
_IN_PARTS = "{dice:faces} scores more than {whole} in parts: {sum}."
_ADDED = "Now on the chart above. {what}: {now}."
_ANY_OTHER = "any other dice"
_SINGLES = "Each die by itself"
_ALIKE = "{count:Count} alike"
_ONES_WIN = "{count:Count} 1s win the game"
OTHER_RULES = "One rule a line. They are shown and printed with the rest, but the scoring takes no notice of them."
PLACES = {"own": "The chart", "other_rules": "Our other rules"}
_STANDING = {
    None: "Will be saved as “{name}”",
    False: "Saved as “{name}”",
    True: "Will replace your saved “{name}”",
}
_VARIANTS = {
    ("extra_dice", "double"): "Each die past three alike doubles them: four 4s are 800, and five are 1,600.",
}


def questions_for(rules: Ruleset, at_fault: Container[str]) -> dict[str, Question]:
    """A game of so many rounds has no use for a target or a finish."""
    return {name: each for name, each in QUESTIONS.items() if name in at_fault or not plays_no_part(rules, name)}


def answers(rules: Ruleset, name: str) -> list[Answer]:
    option = OPTIONS[name]
    if option.choices:
        return [
            Answer(option.write(value), label, _fours(rules, value) if name == "extra_dice" else "")
            for value, label in option.choices.items()
        ]
    figures = [points // 10 if scores_in_tens(rules) else points for points in QUESTIONS[name].usual]
    return [Answer(str(points), figure(points) if points else _NOTHING) for points in figures]


def _fours(rules: Ruleset, way: Value) -> str:
    if way == "none":
        return _NOTHING_EXTRA
    counts = range(4, min(rules.dice, 6) + 1)
    worths = (worth_of(replace(rules, extra_dice=str(way)), (4,) * count) for count in counts)
    return " · ".join(fill("{worth}", worth=worth) for worth in worths)


def meaning(rules: Ruleset, name: str) -> str:
    """Of an answer other than the usual one, which needs no explaining."""
    return sentence_for(rules, name) if rules.is_set(name) else ""


def combinations_shown(rules: Ruleset, at_fault: Container[str]) -> tuple[dict[str, Dice], dict[str, Dice]]:
    """Those that are played, and those that could be, by option, with dice to picture."""
    examples = {name: example_of(rules, name) or dice for name, dice in EXAMPLES.items()}
    examples["no_score_bonus"] = next(iter(bonus_rolls(replace(rules, no_score_bonus=STEP))), ())
    own = {name for name, dice in ONE_SET.items() if len(dice) <= rules.dice and value_of(rules, dice)}
    played = {name: dice for name, dice in examples.items() if rules[name] or name in own or name in at_fault}
    return played, {name: dice for name, dice in examples.items() if name not in played and 0 < len(dice) <= rules.dice}


def more_combinations(unplayed: Iterable[str]) -> str:
    labels = [OPTIONS[name].label.lower() for name in unplayed]
    return capital(listed([*reversed(labels), _ANY_OTHER], "or"))


def added(rules: Ruleset, dice: Dice) -> str:
    return fill(_ADDED, what=set_name(dice), now=worth(rules, dice).lower())


def rare_options(rules: Ruleset) -> list[Option]:
    """Every option that is neither a question nor on the chart, so a new one needs no place made for it.

    Splitting own values is offered only to the games that have it, so that they can switch it off.
    """
    placed = {*QUESTIONS, *FIXED_VALUES.values(), *EXAMPLES, "no_score_bonus"}
    hidden = () if rules.split_own_values else ("split_own_values",)
    return [option for name, option in OPTIONS.items() if name not in (*placed, *hidden)]


def rare_options_on(rules: Ruleset) -> list[Option]:
    return [option for option in rare_options(rules) if rules.is_set(option.name)]


def row_name(count: int) -> str:
    return fill(_SINGLES if count == 1 else _ALIKE, count=count)


def ones_win(rules: Ruleset) -> str:
    return fill(_ONES_WIN, count=rules.dice)


def variant_meaning(rules: Ruleset, variant: Variant) -> str:
    switched_on: dict[str, Any] = {variant.option: variant.value}
    said = sentence_for(replace(rules, **switched_on), "finish" if variant.option == "target" else variant.option)
    return _VARIANTS.get((variant.option, str(variant.value))) or said or OPTIONS[variant.option].help


def what_cannot_be_rolled(asked: Ruleset, now: Ruleset) -> str:
    """In full, so that they can be typed in again."""
    options = [(OPTIONS[name].label, asked[name]) for name in now.options_unlike(asked)]
    own = [(set_name(dice), value) for dice, value in asked.own if (dice, value) not in now.own]
    return fill(_CANNOT_BE_ROLLED, dice=now.dice, figures=_figures(options + own)) if options or own else ""


def what_could_be_added(rules: Ruleset, fewer: int) -> str:
    """What the extra die makes possible. None of it is assumed."""
    new = [name for name, (dice, *_) in PATTERNS.items() if fewer < len(dice) <= rules.dice and not rules[name]]
    return fill(_COULD_BE_ADDED, what=[OPTIONS[name].label.lower() for name in new]) if new else ""


def what_still_stands(rules: Ruleset) -> str:
    """The own values of four or more alike, which the answer about them does not reach."""
    own = [(set_name(dice), value) for dice, value in rules.own if len(dice) > 3 and len(set(dice)) == 1]
    return fill(_STILL_STAND, figures=_figures(own)) if own else ""


def _figures(values: Iterable[tuple[str, Value]]) -> list[str]:
    return [fill(_FIGURE, worth=value, what=name.lower()) for name, value in values]


def in_parts(rules: Ruleset, dice: Dice) -> str:
    """Why the chart's figure for these dice is not the one that the rest of their kind have, if a split beats that."""
    keep = keep_table(rules).get(dice)
    beaten = keep and len(keep.split) > 1 and not keep.wins and value_of(rules, dice) == usual_value(rules, dice) != 0
    return fill(_IN_PARTS, dice=dice, whole=usual_value(rules, dice), sum=keep_sum(keep)) if keep and beaten else ""


def standing(title: str, name: str, differs_from_saved: bool | None) -> str:
    """`differs_from_saved` is None where nothing is saved under that name."""
    return fill(_STANDING[differs_from_saved], name=name) if name else title
