"""What several commands take."""

import shlex
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scorekeeper.errors import ScorekeeperError, Unreadable
from scorekeeper.game.limits import MAX_BYTES
from scorekeeper.notation.lines import Remark
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.paths import default_data_folder
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.formats import listed
from scorekeeper.words.rules import warnings
from scorekeeper.words.sentences import explain, on_line

if TYPE_CHECKING:
    from scorekeeper.importing.report import Report

rules_option = click.option("--rules", default="", help='A preset and any changes, such as "boxed, opening=1000".')
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_data_folder,
    metavar="DIR",
    help="The folder that holds the games.",
)


def answer_options(command: Callable[..., None]) -> Callable[..., None]:
    """One for each question that a grid can raise."""
    for flag, choices, meaning in (
        ("--sums", ("totals", "scores"), "What a row or column is that adds up others, with no heading to say so."),
        ("--starts", None, "Who had a grid's first turn."),
        ("--blanks", ("farkle", "pass"), "What a grid's empty cell is."),
        ("--cells", ("turns", "totals"), "What a grid's cells hold: each turn's points, or the total after it."),
    ):
        kind = click.Choice(choices, case_sensitive=False) if choices else None
        command = click.option(flag, type=kind, metavar=None if choices else "NAME", help=meaning)(command)
    return command


class BrokenRule(ScorekeeperError):
    """A game file was read, and its play is illegal."""


def warn(message: str) -> None:
    click.echo(f"scorekeeper: warning: {message}", err=True)


def warned(rules: Ruleset) -> Ruleset:
    for warning in warnings(rules):
        warn(warning)
    return rules


def given_rules(text: str) -> Ruleset:
    return warned(read_rules(text))


def label(path: str) -> str:
    return "standard input" if path == "-" else click.format_filename(path)


def check_path(path: str, rules: str, answers: dict[str, str | None]) -> "Report":
    from scorekeeper.importing.cells import as_text
    from scorekeeper.importing.questions import Answers, Question
    from scorekeeper.importing.reading import check_text

    chosen = read_rules(rules) if rules else None
    given = Answers(**{question: answer for question, answer in answers.items() if answer})
    try:
        with click.open_file(path, "rb") as file:
            return check_text(as_text(file.read(MAX_BYTES + 1)), chosen, given)
    except OSError as error:
        raise Unreadable(f"{label(path)}: {error.strerror}.") from None
    except Question as question:
        flags = listed((f"--{question.field} {shlex.quote(choice)}" for choice in question.choices), "or")
        raise Unreadable(f"{label(path)}: {question.heading} {question} Give {flags}.") from None
    except Unreadable as error:
        raise Unreadable(f"{label(path)}: {explain(error)}") from None


def replayed(path: str, rules: str, answers: dict[str, str | None]) -> "Report":
    """For a command that goes on from a game. An illegal step stops it; a wrongly written figure is only a warning."""
    report = check_path(path, rules, answers)
    warned(report.setup.rules)
    warn_about(path, report.warnings)
    if report.stopped:
        stop = next(problem for problem in reversed(report.problems) if problem.line == report.played[-1].number)
        raise BrokenRule(f"{label(path)}: {on_line(*stop)}")
    warn_about(path, report.problems)
    return report


def warn_about(path: str, remarks: Iterable[Remark]) -> None:
    for remark in remarks:
        warn(f"{label(path)}: {on_line(*remark)}")
