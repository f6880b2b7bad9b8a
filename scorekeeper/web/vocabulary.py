"""What templates may ask the engine, on the screen and on paper alike."""

from functools import partial

from jinja2 import Environment
from markupsafe import Markup

from scorekeeper.language import Message, spoken
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.reports.graph import graph
from scorekeeper.words import formats, questions, rules, turns


def _pgettext(context: str, english: str, /, **values: object) -> str:
    """A field may be given markup, such as a bold figure. The rest of the sentence then stays text."""
    pieces = formats.pieces(Message(english, context), values)
    return (Markup() if any(isinstance(piece, Markup) for piece in pieces) else "").join(pieces)


def add_vocabulary(environment: Environment) -> None:
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.filters.update(
        figure=formats.figure,
        listed=formats.listed,
        percent=formats.percent,
        spaced=formats.spaced,
        spelled=write_rules,
        when=formats.when,
    )
    environment.globals.update(
        chart=rules.chart,
        finish_rules=rules.finish_rules,
        goal=rules.goal,
        graph=graph,
        house_rules=rules.house_rules,
        pgettext=_pgettext,
        result_words=turns.result_words,
        rules_title=rules.title,
        spoken=spoken,
        status_words=turns.status_words,
        tr=partial(_pgettext, ""),
        turn_report=turns.turn_report,
        usual_questions=questions.usual_questions,
    )
