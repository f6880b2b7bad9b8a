import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from scorekeeper.cli.shared import answer_options, check_path, json_option, label, rules_option, warn_about, warned
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.words import importing as words
from scorekeeper.words.formats import fill

if TYPE_CHECKING:
    from scorekeeper.game.table import Table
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
    from scorekeeper.words.turns import status_words, turn_report

    yield fill(words.HEADING, file=name, rules=write_rules(report.setup.rules))
    for played in report.played:
        if not played.problem:
            yield f"{played.number:>5}  {turn_report(played)}"
    yield _standings(report.table)
    yield status_words(report.table)
    for line, message in report.problems:
        yield words.located(line, message, report.source)
    yield fill(words.STOPPED if report.stopped else words.FINISHED, verdict=words.verdict(len(report.problems)))
    if whole := report.carried_on:
        yield fill(words.CARRIED_ON, standings=_standings(whole.table), status=status_words(whole.table))


def _standings(table: "Table") -> str:
    return ", ".join(fill(words.STANDING, player=player.name, total=player.total) for player in table.players)
