"""A ruleset's odds and strategy, and what they leave out."""

from collections.abc import Iterable

from scorekeeper.game.advice import ROUNDS_TO_THE_BELL, KeepTip
from scorekeeper.language import Message, messages
from scorekeeper.rules.options import OPTIONS, WIN, Option, Ruleset
from scorekeeper.words.formats import fill, percent, pgettext, spaced

ODDS = messages(
    "odds",
    {
        "average": "Best play averages {points} points per turn.",
        "average_under": "{rules}: best play averages {points} points per turn.",
        "for_whom": "These figures are exact, for a player who is on the board, far from the target, "
        "with no farkle behind them.",
        "for_points": "This strategy plays for points. In a game, the coach plays to win.",
        "left_out": "Left out of these odds: {rules:and}.",
        "keep_most": "Keep the dice that score the most.",
        "keep_most_except": "Keep the dice that score the most. These are the main exceptions.",
        "tip_first_roll": "First roll: from {scoring:or}, keep only {keep:faces}.",
        "tip_below": "Rolling {rolled:one=# die|# dice} with under {below} so far: from {scoring:or}, "
        "keep only {keep:faces}.",
        "tip_always": "Rolling {rolled:one=# die|# dice}: from {scoring:or}, keep only {keep:faces}.",
        "heading_first_roll": "On your first roll",
        "heading_below": "{rolled:one=# die|# dice}, under {below} so far",
        "heading_always": "With {rolled:one=# die|# dice}",
        "chances": "Each chance of winning comes from the odds of each turn, if everyone plays as the coach does.",
        "chances_left_out": "Left out: {rules:and}.",
        "bell": "Until it rings, the bell is always taken to be about {rounds:count} rounds away.",
        "ended_by_the_bell": "The bell ended the game in round {round}.",
        "end_called": "The end was called in round {round}.",
        "chances_until_called": "Until the end was called, these are the chances in a game played to its finish.",
        "no_chances": "There is no chart of chances, since it would rest on a guess at when the bell was to ring.",
    },
)
TOO_EXTREME = Message("These rules are too extreme to solve: best play needs turns far beyond any real one.")
NO_BEST_PLAY = Message("There is no best play under these rules: a turn could go on for ever without a farkle.")
# By an option's name, or its name and value. Any other goes by its label.
_LEFT_OUT = messages(
    "in a list of rules left out",
    {
        "penalty_takes=last_bank": "the penalty of losing the last bank",
        "penalty_takes=everything": "the penalty of losing everything",
        "knock_back": "knock-backs",
        "piggyback": "piggybacking on later turns",
        "carry_on_farkle": "carrying on after later farkles",
        "finish=exact_give": "gifts from overshoots",
        WIN: "winning at once with a set of dice",
    },
)


def _names(rules: Ruleset, options: Iterable[Option]) -> list[Message | str]:
    names = [
        _LEFT_OUT.get(f"{each.name}={rules[each.name]}")
        or _LEFT_OUT.get(each.name)
        or pgettext("in a list of rules left out", "{option:lower}", option=each.label)
        for each in options
    ]
    return names + [_LEFT_OUT[WIN]] * any(value == WIN for _, value in rules.own)


def average_words(title: str, points: float) -> str:
    return fill(ODDS["average_under"], rules=title, points=points)


def left_out_words(rules: Ruleset) -> str:
    """Which of these rules best play takes no account of, or nothing."""
    names = _names(rules, rules.left_out_by_solver)
    return fill(ODDS["left_out"], rules=names) if names else ""


def left_out_of_chances(rules: Ruleset) -> list[Option]:
    """The chance of winning also leaves out whatever lets one player's turn change another's."""
    not_followed = {
        "piggyback": rules.piggyback != "no",
        "carry_on_farkle": rules.carry_on_farkle,
        "finish": rules.ends_by == "exact_give",
    }
    return rules.left_out_by_solver + [OPTIONS[name] for name, on in not_followed.items() if on]


def chances_note(rules: Ruleset) -> str:
    names = _names(rules, left_out_of_chances(rules))
    said = ["chances", *["bell"] * rules.until_the_bell, *["chances_left_out"] * bool(names)]
    return " ".join(fill(ODDS[each], rules=names, rounds=ROUNDS_TO_THE_BELL) for each in said)


def called_words(round: int, *, by_the_bell: bool) -> str:
    """For a game that did not end by its own rules."""
    return fill(ODDS["ended_by_the_bell" if by_the_bell else "end_called"], round=round)


def chance_words(chance: float) -> str:
    """To the nearest point, but never rounded to certain either way."""
    return percent(min(chance, 0.999) if chance < 1 else 1, places=0)


def keep_advice(tips: tuple[KeepTip, ...]) -> list[str]:
    """The general rule, and then its exceptions."""
    return [str(ODDS["keep_most_except" if tips else "keep_most"]), *map(_tip_words, tips)]


def tip_heading(tip: KeepTip) -> str:
    """For a page that pictures the dice."""
    return _tip_words(tip, "heading")


def _tip_words(tip: KeepTip, form: str = "tip") -> str:
    template = ODDS[f"{form}_{'first_roll' if tip.first_roll else 'below' if tip.below else 'always'}"]
    return fill(template, rolled=tip.rolled, below=tip.below, keep=tip.keep, scoring=[*map(spaced, tip.scoring)])
