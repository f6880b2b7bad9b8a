"""The questions that new players ask, answered for one ruleset."""

from scorekeeper.rules.keeps import keep_table
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.formats import figure
from scorekeeper.words.keeps import keep_sum


def usual_questions(rules: Ruleset) -> list[tuple[str, str]]:
    table = keep_table(rules)
    three_ones = table[1, 1, 1].points
    questions = [
        (
            "Must I keep every scoring die?",
            "No. Keep at least one die or combination that scores. You may roll the others again.",
        ),
        (
            "Can I add to an earlier triple?",
            "No. Each roll scores on its own. Three 2s and then another 2 are not four 2s, and that 2 scores nothing."
            + (f" Three 1s over several rolls are 300, not {figure(three_ones)}." if three_ones != 300 else ""),
        ),
        ("Can I keep a die that does not score?", "No. Every die that you keep must be part of something that scores."),
        (
            "What if my dice can be scored in two ways?",
            f"They are always worth the higher. For 1 1 1 1: {keep_sum(table[1, 1, 1, 1])}.",
        ),
        (
            "Does a farkle take my banked points?",
            f"Only the third in a row, which costs {figure(rules.farkle_penalty)}. Others lose just the running total."
            if rules.farkle_penalty
            else "No. It loses only the running total of that turn.",
        ),
    ]
    if rules.no_score_bonus:
        questions.append(
            (
                f"What if none of my {rules.dice} dice scores?",
                f"A roll of the full set with nothing else to score is worth {figure(rules.no_score_bonus)}, "
                "and is hot dice.",
            )
        )
    if rules.opening:
        questions.append((f"Is exactly {figure(rules.opening)} enough to get on the board?", "Yes."))
    if rules.piggyback != "no" or rules.carry_on_farkle:
        questions.append(("Can I bank points straight after taking them over?", "No. You must roll and keep first."))
    if rules.exact and (rules.opening or rules.minimum_bank):
        questions.append(("Can I win with a small bank?", "Yes. A bank that lands on the target may be any size."))
    return questions
