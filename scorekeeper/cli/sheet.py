from pathlib import Path

import click

from scorekeeper.cli.shared import BrokenRule, given_file, given_rules, label, rules_option, same_file, warn, warned
from scorekeeper.errors import Unavailable, Unreadable


@click.command()
@click.argument("file", required=False)
@click.option(
    "-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The PDF to write."
)
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), default="letter", show_default=True)
@rules_option
@click.option(
    "--player", "players", multiple=True, metavar="NAME", help="Blank sheet: fill in a name. Repeat for more."
)
@click.option("--how-to-play", is_flag=True, help="Blank sheet: add a page that teaches the game.")
@click.option("--record", is_flag=True, help="Filled sheet: add every roll, keep and correction.")
def sheet(
    file: str | None, output: Path, paper: str, rules: str, players: tuple[str, ...], how_to_play: bool, record: bool
) -> None:
    """Write a blank score sheet, or the filled one of a game file."""
    from scorekeeper.notation.names import clean_names
    from scorekeeper.sheets.pages import blank_page
    from scorekeeper.sheets.pdf import render

    if file is None:
        if record:
            raise Unreadable("--record needs a game file.")
        page = blank_page(given_rules(rules), paper, clean_names(players), how_to_play=how_to_play)
    elif rules or players or how_to_play:
        raise Unreadable("--rules, --player and --how-to-play are for a blank sheet. A game file has its own.")
    elif same_file(file, output):
        raise Unreadable("The PDF would overwrite the game file. Give -o another name.")
    else:
        page = _filled(file, paper, record=record)
    pdf = render(page)
    for warning in pdf.warnings:
        warn(warning)
    try:
        output.write_bytes(pdf.data)
    except OSError as error:
        raise Unavailable(f"Cannot write {output}: {error.strerror}.") from None


def _filled(path: str, paper: str, *, record: bool) -> str:
    from scorekeeper.reports.file_check import check
    from scorekeeper.sheets.pages import filled_page

    report = check(given_file(path))
    warned(report.setup.rules)
    problems = [f"{label(path)}: Line {problem.line}: {problem.message}" for problem in report.problems]
    if report.stopped:
        raise BrokenRule(problems[-1])
    for problem in problems:
        warn(problem)
    return filled_page(report.game(), paper, record=record)
