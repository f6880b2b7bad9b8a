"""The questions that new players ask, answered for one ruleset. Every example is found on its own chart."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from scorekeeper.language import messages
from scorekeeper.rules.combinations import combinations_in_play
from scorekeeper.rules.dice import FACES
from scorekeeper.rules.keeps import Keep, bonus_rolls, keep_table
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.formats import fill
from scorekeeper.words.keeps import keep_sum

ASKED = messages(
    "asked",
    {
        "keep_all": "Must I keep every scoring die?",
        "adding": "Can I add to an earlier triple?",
        "spare_die": "Can I keep a die that does not score?",
        "two_ways": "What if my dice can be scored in two ways?",
        "farkle": "Does a farkle take my banked points?",
        "bonus": "What if none of my {dice} dice scores?",
        "opening": "Is exactly {opening} enough to get on the board?",
        "taken_over": "Can I bank points straight after taking them over?",
        "small_win": "Can I win with a small bank?",
        "winning_dice": "Does {winning:faces} win even when I am behind?",
    },
)
# By "question/answer".
ANSWERED = messages(
    "answered",
    {
        "keep_all/keep_any": "No. Keep at least one die or combination that scores. You may roll the others again.",
        "keep_all/keep_all": "Yes. You cannot roll a die again if it could have been kept with the others.",
        "adding/no_adding": "No. Each roll scores on its own: three alike and then another are not four alike.",
        "adding/no_adding_ones": "No. Each roll scores on its own: three alike and then another are not four alike. "
        "Three 1s over several rolls are {apart}, not {together}.",
        "adding/adding": "Yes, until hot dice or the end of your turn. Three {face}s are {triple}, "
        "and a {face} in a later roll adds {more}.",
        "adding/adding_seldom": "Yes, until hot dice or the end of your turn, "
        "but on this chart one more gains nothing.",
        "spare_die/spare_die": "No. Every die that you keep must be part of something that scores.",
        "two_ways/two_ways": "They are always worth the higher.",
        "two_ways/two_ways_shown": "They are always worth the higher. For {dice:faces}: {sum}.",
        "two_ways/own_stands": "They are worth the higher, but a figure that the chart gives for exactly those dice "
        "always stands. For {dice:faces}: {sum}, not {in_parts}.",
        "farkle/no_penalty": "No. It loses only the running total of that turn.",
        "farkle/points": "Only the {farkles_in_a_row:nth} in a row, which costs {farkle_penalty}. "
        "Others lose just the running total.",
        "farkle/last_bank": "Only the {farkles_in_a_row:nth} in a row, which costs your last bank. "
        "Others lose just the running total.",
        "farkle/everything": "Only the {farkles_in_a_row:nth} in a row, which costs all of them. "
        "Others lose just the running total.",
        "farkle/each_points": "Yes. Each one costs {farkle_penalty}, as well as the running total.",
        "farkle/each_last_bank": "Yes. Each one costs your last bank, as well as the running total.",
        "farkle/each_everything": "Yes. Each one costs all of them, as well as the running total.",
        "bonus/bonus": "A roll of the full set with nothing else to score is worth {no_score_bonus}, and is hot dice.",
        "opening/opening": "Yes.",
        "opening/opening_too_low": "No, since every bank must be {minimum_bank} or more.",
        "taken_over/taken_over": "No. You must roll and keep first.",
        "small_win/small_win": "Yes. A bank that lands on the target may be any size.",
        "winning_dice/winning_dice": "Yes. Keep those dice from one roll and you win at once, whatever the totals are.",
    },
)
QUESTIONS = {key.split("/")[1]: (ASKED[key.split("/")[0]], answer) for key, answer in ANSWERED.items()}
Asked = tuple[str, dict[str, Any]]


def usual_questions(rules: Ruleset) -> list[tuple[str, str]]:
    asked = [
        ("keep_all" if rules.keep_all else "keep_any", {}),
        _adding(rules) if rules.add_to_triple else _not_adding(rules),
        ("spare_die", {}),
        _two_ways(rules),
        (_penalty(rules), {}),
        *_where_they_apply(rules),
    ]
    filled = ([fill(template, **vars(rules) | values) for template in QUESTIONS[code]] for code, values in asked)
    return [(question, answer) for question, answer in filled]


def _not_adding(rules: Ruleset) -> Asked:
    one, three = keep_table(rules).get((1,)), keep_table(rules).get((1, 1, 1))
    if one and three and not three.wins and three.points != 3 * one.points:
        return "no_adding_ones", {"apart": 3 * one.points, "together": three.points}
    return "no_adding", {}


def _adding(rules: Ruleset) -> Asked:
    for face in (4, *FACES):
        triple = keep_table(rules).get((face,) * 3)
        more = keep_table(rules, (face,) * 3).get((face,))
        if triple and not triple.wins and more and more.split[0].kind == "added":
            return "adding", {"face": face, "triple": triple.points, "more": more.points}
    return "adding_seldom", {}


def _two_ways(rules: Ruleset) -> Asked:
    """Best of all, an own value under its parts. Then a combination worth more in pieces, or made of single dice."""
    table, in_parts = keep_table(rules), keep_table(replace(rules, split_own_values=True))
    for keep in (table[dice] for dice, _ in rules.own if dice in table):
        if not keep.wins and keep.points < (more := in_parts[keep.dice].points):
            return "own_stands", {"dice": keep.dice, "sum": keep_sum(keep), "in_parts": more}
    keeps: list[Keep] = [table[each.dice] for each in combinations_in_play(rules) if not table[each.dice].wins]
    in_pieces = [keep for keep in keeps if len(keep.split) > 1]
    whole = [keep for keep in keeps if len(keep.dice) > 1 and all((face,) in table for face in keep.dice)]
    for keep in in_pieces or whole:
        return "two_ways_shown", {"dice": keep.dice, "sum": keep_sum(keep)}
    return "two_ways", {}


def _penalty(rules: Ruleset) -> str:
    if not rules.has_penalty:
        return "no_penalty"
    return f"each_{rules.penalty_takes}" if rules.farkles_in_a_row == 1 else rules.penalty_takes


def _where_they_apply(rules: Ruleset) -> Iterator[Asked]:
    if bonus_rolls(rules):
        yield "bonus", {}
    if rules.opening:
        yield "opening" if rules.opening >= rules.minimum_bank else "opening_too_low", {}
    if rules.allows_taking_over:
        yield "taken_over", {}
    if rules.exact and (rules.opening or rules.minimum_bank):
        yield "small_win", {}
    if winning := [each.dice for each in combinations_in_play(rules) if each.wins]:
        yield "winning_dice", {"winning": winning[0]}
