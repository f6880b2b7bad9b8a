import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from scorekeeper.cli.shared import cells_option, json_option, label, read_path, rules_option, warn_about, warned
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.words import file_check as words
from scorekeeper.words.formats import fill

if TYPE_CHECKING:
    from scorekeeper.game.table import Table
    from scorekeeper.importing.report import Report
    from scorekeeper.notation.grid import Cells


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@rules_option
@cells_option
@json_option
@click.pass_context
def check(ctx: click.Context, files: tuple[str, ...], rules: str, cells: "Cells | None", as_json: bool) -> None:
    """Replay game files or grids turn by turn. "-" is standard input. A file's own "Rules:" line outranks --rules."""
    from scorekeeper.importing.report import check as check_file

    found_problems = False
    # All are read first, so that the output has a line for every file or for none.
    for path, file in [(path, read_path(path, rules, cells)) for path in files]:
        warned(file.setup.rules)
        report = check_file(file)
        warn_about(path, report.misreadings)
        warn_about(path, report.huge_turns, file.source)
        found_problems |= bool(report.problems)
        click.echo(
            json.dumps(report.as_json()) if as_json else "\n".join(_for_people(label(path), report, file.source))
        )
    ctx.exit(int(found_problems))


def _for_people(name: str, report: "Report", source: Sequence[str]) -> Iterator[str]:
    from scorekeeper.words.turns import status_words, turn_report

    yield fill(words.HEADING, file=name, rules=write_rules(report.setup.rules))
    for played in report.played:
        if not played.problem:
            yield f"{played.number:>5}  {turn_report(played)}"
    yield _standings(report.table)
    yield status_words(report.table)
    for line, message in report.problems:
        yield words.located(line, message, source)
    yield fill(words.STOPPED if report.stopped else words.FINISHED, verdict=words.verdict(len(report.problems)))
    if whole := report.carried_on:
        yield fill(words.CARRIED_ON, standings=_standings(whole.table), status=status_words(whole.table))


def _standings(table: "Table") -> str:
    return ", ".join(fill(words.STANDING, player=player.name, total=player.total) for player in table.players)
