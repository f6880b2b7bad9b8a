"""The way in. A game as text is a game file or a sheet: tell which, read it, and check it."""

import re

from scorekeeper.importing.heads import find_heads
from scorekeeper.importing.layout import Layout, lay_out
from scorekeeper.importing.questions import Answers, settle
from scorekeeper.importing.report import Report, check, report_on_sheet
from scorekeeper.notation.game_file import read_file
from scorekeeper.notation.headers import choose_rules, find_header
from scorekeeper.notation.lines import Remark, at_line, split_lines
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.paper import about


def check_text(text: str, rules: Ruleset | None = None, answers: Answers | None = None) -> Report:
    """`rules` are for a game that has none of its own. What is no sheet is a game file, whose refusal says why."""
    lines = split_lines(text)
    headers = {header.name for line in lines if ":" in line and (header := find_header(" ".join(line.split())))}
    heads = None if "Players" in headers else find_heads(lines)
    if not heads:
        return check(read_file(text, rules))
    return check_sheet(lay_out(heads), rules, answers or Answers())._replace(source=lines)


def check_sheet(layout: Layout, chosen: Ruleset | None, answers: Answers) -> Report:
    own, titles = None, layout.titles
    if layout.rules:
        with at_line(layout.rules.line):
            own = read_rules(layout.rules.message)
    elif not chosen and (printed := _printed_preset(titles)):
        chosen, titles = printed, ()
    rules, warnings = choose_rules(own, chosen, titles)
    return report_on_sheet(settle(layout, rules, answers), warnings)


def _printed_preset(titles: tuple[Remark, ...]) -> Ruleset | None:
    """The line under our own sheet's heading names its preset, and says so if the rules were changed."""
    written = {_letters(title.message) for title in titles}
    presets = (preset.rules for preset in PRESETS.values())
    return next(
        (each for each in presets if written & {_letters(about(each, titled=so)) for so in (True, False)}), None
    )


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())
