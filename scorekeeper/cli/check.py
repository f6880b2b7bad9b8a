import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from scorekeeper.cli.shared import given_file, json_option, label, warned
from scorekeeper.rules.spelling import write_rules
from scorekeeper.rules.words import counted, figure

if TYPE_CHECKING:
    from scorekeeper.game.check import Report


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@json_option
@click.pass_context
def check(ctx: click.Context, files: tuple[str, ...], as_json: bool) -> None:
    """Replay game files turn by turn. "-" is standard input."""
    from scorekeeper.game.check import check as check_file

    found_problems = False
    # All are read first, so that the output has a line for every file or for none.
    for path, file in [(path, given_file(path)) for path in files]:
        warned(file.setup.rules)
        report = check_file(file)
        found_problems |= bool(report.problems)
        click.echo(json.dumps(report.as_json()) if as_json else "\n".join(_for_people(label(path), report)))
    ctx.exit(int(found_problems))


def _for_people(name: str, report: "Report") -> Iterator[str]:
    from scorekeeper.game.explain import line_words, status_words, typed

    yield f"{name}: {write_rules(report.setup.rules)}"
    for played in report.played:
        if not played.problem:
            player = played.line.player
            total = f" Total {figure(played.after.total(player))}." if player and played.outcome else ""
            yield f"{played.number:>5}  {' '.join(line_words(played))}{total}{' (typed)' if typed(played) else ''}"
    yield ", ".join(f"{player.name} {figure(player.total)}" for player in report.table.players)
    yield status_words(report.table)
    for problem in report.problems:
        yield f"Line {problem.line}: {problem.message}"
    stopped = " The replay stopped there." if report.stopped else ""
    yield f"{counted(len(report.problems), 'problem')}.{stopped}" if report.problems else "No problems."
