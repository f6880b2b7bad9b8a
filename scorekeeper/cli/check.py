import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from scorekeeper.cli.shared import answer_options, check_path, json_option, label, rules_option, warn_about, warned
from scorekeeper.game.table import Table
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.words.formats import excerpt, figure
from scorekeeper.words.sentences import on_line
from scorekeeper.words.turns import status_words, turn_report

if TYPE_CHECKING:
    from scorekeeper.importing.report import Report


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@rules_option
@answer_options
@json_option
@click.pass_context
def check(ctx: click.Context, /, files: tuple[str, ...], rules: str, as_json: bool, **answers: str | None) -> None:
    """Replay game files or grids turn by turn. "-" is standard input. A file's own rules outrank --rules."""
    # All are read first, so that the output has a line for every file or for none.
    reports = [check_path(path, rules, answers) for path in files]
    for path, report in zip(files, reports, strict=True):
        warned(report.setup.rules)
        warn_about(path, report.warnings)
        click.echo(json.dumps(report.as_json()) if as_json else "\n".join(_for_people(label(path), report)))
    ctx.exit(int(any(report.problems for report in reports)))


def _for_people(name: str, report: "Report") -> Iterator[str]:
    yield f"{name}: {write_rules(report.setup.rules)}"
    for played in report.played:
        if not played.problem:
            yield f"{played.number:>5}  {turn_report(played)}"
    yield _standings(report.table)
    yield status_words(report.table)
    for line, message in report.problems:
        quote = f" The line is “{excerpt(report.source[line - 1])}”." if line and report.source else ""
        yield on_line(line, message + quote)
    count = len(report.problems)
    verdict = {0: "No problems.", 1: "1 problem."}.get(count, f"{figure(count)} problems.")
    yield f"{verdict} The replay stopped there." if report.stopped else verdict
    if whole := report.carried_on:
        standings, status = _standings(whole.table), status_words(whole.table)
        yield f"With nothing scored for a turn that breaks a rule: {standings}. {status}"


def _standings(table: Table) -> str:
    return ", ".join(f"{player.name} {figure(player.total)}" for player in table.players)
