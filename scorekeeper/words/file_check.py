"""What the check of a game file or a grid says."""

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

# Warnings
TITLE_NAMES_RULES = "“{title}” was skipped as a title. If it gives the rules, write them on a “Rules:” line."
GRID_TITLE_NAMES_RULES = "“{title}” was skipped as a title. A grid’s rules are chosen apart from it."
OWN_RULES_USED = "The file’s own “Rules:” line was used, not {chosen}. Take that line out to use other rules."
HUGE_TURN = "{player}’s turn of {points} is more than twice the target, {target}. Are two numbers run together?"
HEADING_AS_PLAYER = "“{heading}” was read as a player. Each player has one column: take out any others."
LOOKS_LIKE_TOTALS = "The figures nearly always rise, as totals do, but were read as each turn’s points."
LOOKS_LIKE_SUMS = "The last row looks like the others added up, but was read as a round. If so, head it “Total”."
ROUND_MISSING = "Round {number} should come before this row. Check that no row was left out."
ROUND_AGAIN = "The rows above have already been through round {number}. Check that none is a copy or a subtotal."
SCORE_AS_ROUND = "{label} stands where the round’s number should. Number every row, or take out the heading “Round”."

# The report
HEADING = "{file}: {rules}"
READ_AS_TURNS = "The cells were read as each turn’s points."
READ_AS_TOTALS = "The cells were read as totals."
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
