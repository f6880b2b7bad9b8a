"""What templates may ask the engine, on the screen and on paper alike."""

from jinja2 import Environment

from scorekeeper.game import explain, export, finish, notation
from scorekeeper.game.sheet import points_shown, sheet_notes
from scorekeeper.rules import chart, questions, spelling, words
from scorekeeper.sheets.graph import graph


def teach(environment: Environment) -> None:
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.filters.update(
        capital=words.capital,
        counted=words.counted,
        dice_count=words.dice_count,
        figure=words.figure,
        listed=words.listed,
        percent=words.percent,
        signed=words.signed,
        spaced=words.spaced,
        spelled=spelling.write_rules,
        when=explain.when,
        written=notation.write_steps,
    )
    environment.globals.update(
        chart=chart.chart,
        finish_rules=chart.finish_rules,
        graph=graph,
        house_rules=chart.house_rules,
        how_entered=explain.how_entered,
        line_words=explain.line_words,
        points_shown=points_shown,
        result_words=finish.result_words,
        rules_title=chart.title,
        sheet_notes=sheet_notes,
        status_words=explain.status_words,
        throws=explain.throws,
        typed=explain.typed,
        usual_questions=questions.usual_questions,
        with_figure=export.with_figure,
    )
