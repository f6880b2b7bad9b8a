import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from scorekeeper.cli.shared import given_file, json_option, label, warned
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.words.formats import counted, figure

if TYPE_CHECKING:
    from scorekeeper.reports.file_check import Report


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@json_option
@click.pass_context
def check(ctx: click.Context, files: tuple[str, ...], as_json: bool) -> None:
    """Replay game files turn by turn. "-" is standard input."""
    from scorekeeper.reports.file_check import check as check_file

    found_problems = False
    # All are read first, so that the output has a line for every file or for none.
    for path, file in [(path, given_file(path)) for path in files]:
        warned(file.setup.rules)
        report = check_file(file)
        found_problems |= bool(report.problems)
        click.echo(json.dumps(report.as_json()) if as_json else "\n".join(_for_people(label(path), report)))
    ctx.exit(int(found_problems))


def _for_people(name: str, report: "Report") -> Iterator[str]:
    from scorekeeper.words.turns import status_words, turn_report

    yield f"{name}: {write_rules(report.setup.rules)}"
    for played in report.played:
        if not played.problem:
            yield f"{played.number:>5}  {turn_report(played)}"
    yield ", ".join(f"{player.name} {figure(player.total)}" for player in report.table.players)
    yield status_words(report.table)
    for problem in report.problems:
        yield f"Line {problem.line}: {problem.message}"
    stopped = " The replay stopped there." if report.stopped else ""
    yield f"{counted(len(report.problems), 'problem')}.{stopped}" if report.problems else "No problems."
