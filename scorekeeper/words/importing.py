"""What the check of a game file or a sheet says."""

from collections.abc import Sequence

from scorekeeper.words.formats import counted, fill
from scorekeeper.words.sentences import on_line

# Problems
MISWRITTEN_BANK = "{player}’s bank is written as {written}, but the rules give {points}: {working}."
TAKEN_OVER = "{points} taken over"
KEPT = "{keep} ({points})"
THEN = ", then "
IN_CELL = "Round {round}, {player}: {what}"
MISADDED = "The total is written as {written}, but {before} and {points} make {total}."
FARKLE_MISADDED = "The total is written as {written}, but a farkle leaves it at {total}."
RULE_MISSED = "The total is written as {written}, but the rules give {total}. {why}"
UNEXPLAINED_FALL = (
    "The total falls from {before} to {written}, and nothing in these rules explains that. "
    "Check both figures: until one is mended, only what passes {before} is counted."
)
WRONG_FINAL_TOTAL = "{player}’s total is written as {written}, but the turns come to {total}."
WRONG_AT_THE_END = "{player}’s total is written as {written}, but was {total} when the game ended."
ROUND_MISSING = "Round {number} is missing. Put it in, or number the rounds again."
ROUND_TWICE = "Round {number} is written twice, and only the first counts. If both were played, number them again."

# Refusals
IN_COLUMN = "{player}: {what}"
TITLE_NAMES_RULES = (
    "“{title}” speaks of the rules, but a title does not set them. "
    "Put a line like “Rules: boxed” in its place, or choose the rules on the page or with --rules."
)
TWO_FIGURES = (
    "A turn of {points} looks like two figures run together. Write only the turn’s points, or {digits} if it is right."
)
NO_ROUND = "{label} stands where the round’s number should. Number the row, head it “Total”, or take it out."
WHOSE_GIFT = "This round has a gift and several overshoots. In place of each “Overshot”, write its points."

# Questions: each has a heading and its reason.
QUESTIONS = {
    "cells": ("Points or totals?", "The figures could be each turn’s points, or the totals after each turn."),
    "blanks": ("Is a blank a farkle or a pass?", "Under these rules that changes a total."),
    "starts": (
        "Who started?",
        "If {first} did, the sheet goes on after the game was over. If {others:or} did, it ends where it should.",
    ),
    "sums": ("Totals or scores?", "{what}"),
}
LAST_ROW = (
    "The last row has no heading, and may be the totals, though it does not add up the rounds for everyone. "
    "Head it “Total”, or number the rounds."
)
SUMS_ABOVE = (
    "The row of {figures:and} adds up the rounds above it. "
    "If it is a subtotal, take it out. If it is the final totals, head it “Total”."
)
SUMS_BELOW = "The first row, of {figures:and}, looks like the rounds below it added up. If so, head it “Total”."
RUNNING_TOTAL = "“{column}” looks like {player}’s totals, and no player. If so, head it “{player} total”."
ROUND_TOTAL = "“{column}” looks like each round added up, and no player. If so, take it out."
SUMS = {"totals": "Totals", "scores": "Scores, as it stands"}
CELLS = {"turns": "Each turn’s points", "totals": "Totals"}
BLANKS = {"farkle": "A farkle", "pass": "A pass"}

# Warnings
TITLE_SKIPPED = "“{title}” was skipped as a title, and did not change the rules."
COMMENT_NAMES_RULES = "“{comment}” is only a comment. If it gives the rules, write them on a “Rules:” line."
OWN_RULES_USED = "The file’s own rules were used, not {chosen}. Take its “Rules” line out to use others."

# The report
HEADING = "{file}: {rules}"
ADJUSTED_ON_THE_SHEET = "as on the sheet"
STANDING = "{player} {total}"
AT_QUOTED_LINE = "Line {line}: {message} The line is “{text}”."
FINISHED = "{verdict}."
STOPPED = "{verdict}. The replay stopped there."
CARRIED_ON = "With nothing scored for a turn that breaks a rule: {standings}. {status}"

_LONGEST_QUOTE = 160


def excerpt(line: str) -> str:
    """Enough of somebody's line to find it by, with nothing in it that a terminal would obey."""
    text = "".join(each if each.isprintable() else " " for each in line.strip()[: _LONGEST_QUOTE + 1])
    return f"{text[:_LONGEST_QUOTE]}…" if len(text) > _LONGEST_QUOTE else text


def verdict(problems: int) -> str:
    return counted(problems, "problem") if problems else "No problems"


def located(line: int, message: str, source: Sequence[str] = ()) -> str:
    """A problem or a warning, with the number of its line if it has one. Given the file's lines, it quotes that one."""
    if line and source:
        return fill(AT_QUOTED_LINE, line=str(line), message=message, text=excerpt(source[line - 1]))
    return on_line(line, message)
