"""The way in. A game as text is a game file or a sheet: tell which, read it, and check it."""

from scorekeeper.importing.heads import find_heads
from scorekeeper.importing.layout import Layout, lay_out
from scorekeeper.importing.questions import Answers, settle
from scorekeeper.importing.report import Report, check, report_on_sheet
from scorekeeper.importing.vocabulary import printed_preset, rules_in_title
from scorekeeper.notation.game_file import read_file
from scorekeeper.notation.headers import choose_rules, find_header
from scorekeeper.notation.lines import at_line, split_lines
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.options import Ruleset


def check_text(text: str, rules: Ruleset | None = None, answers: Answers | None = None) -> Report:
    """`rules` are for a game that has none of its own. What is no sheet is a game file, whose refusal says why."""
    lines = split_lines(text)
    headers = {header.name for line in lines if ":" in line and (header := find_header(" ".join(line.split())))}
    heads = None if "Players" in headers else find_heads(lines)
    report = check_sheet(lay_out(heads), rules, answers or Answers()) if heads else check(read_file(text, rules))
    return report._replace(source=lines)


def check_sheet(layout: Layout, chosen: Ruleset | None, answers: Answers) -> Report:
    own, titles = None, layout.titles
    if layout.rules:
        with at_line(layout.rules.line):
            own = read_rules(layout.rules.message)
    elif not chosen and (printed := printed_preset(title.message for title in titles)):
        chosen, titles = printed, ()
    rules, warnings = choose_rules(own, chosen, titles, rules_in_title)
    return report_on_sheet(settle(layout, rules, answers), warnings)
