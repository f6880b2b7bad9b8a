from contextlib import suppress
from functools import partial
from pathlib import Path

import click
from click.core import ParameterSource

from scorekeeper.cli.shared import answer_options, given_rules, replayed, rules_option, warn
from scorekeeper.errors import Unavailable, Unreadable
from scorekeeper.game.limits import MAX_PLAYERS
from scorekeeper.language import ENGLISH, LANGUAGES, speaking
from scorekeeper.notation.names import clean_names
from scorekeeper.odds import solver
from scorekeeper.rules.options import OPTIONS
from scorekeeper.words.formats import listed

_FOR_A_BLANK_SHEET = ("players", "columns", "rounds", "per_page", "how_to_play")


@click.command()
@click.argument("file", required=False)
@click.option(
    "-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The PDF to write."
)
@click.option(
    "--paper",
    type=click.Choice(["letter", "a4"], case_sensitive=False),
    help="Default: letter in English, and otherwise a4.",
)
@click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=ENGLISH,
    show_default=True,
    help="The language of the PDF.",
)
@rules_option
@answer_options
@click.option("--title", default="", help="A heading, such as the occasion.")
@click.option("--large-print", is_flag=True, help="Set nothing under 14 pt.")
@click.option(
    "--player", "players", multiple=True, metavar="NAME", help="Blank sheet: fill in a name. Repeat for more."
)
@click.option("--columns", type=click.IntRange(1, MAX_PLAYERS), metavar="N", help="Blank sheet: how many players.")
@click.option(
    "--rounds", type=click.IntRange(1, OPTIONS["rounds"].most), metavar="N", help="Blank sheet: how many rounds."
)
@click.option(
    "--per-page", type=click.Choice(["1", "2", "4"]), default="1", help="Blank sheet: small cards to cut out."
)
@click.option("--how-to-play", is_flag=True, help="Blank sheet: add a page that teaches the game.")
@click.option("--record", is_flag=True, help="Filled sheet: add every roll, keep and correction.")
@click.option(
    "--card", type=click.Choice(["chart", "strategy"], case_sensitive=False), help="Write a card instead of a sheet."
)
def sheet(
    file: str | None,
    output: Path,
    paper: str | None,
    language: str,
    rules: str,
    title: str,
    large_print: bool,
    players: tuple[str, ...],
    columns: int | None,
    rounds: int | None,
    per_page: str,
    how_to_play: bool,
    record: bool,
    card: str | None,
    **answers: str | None,
) -> None:
    """Write a blank score sheet, a card, or the filled sheet of a game file or a grid."""
    from scorekeeper.printing import pages
    from scorekeeper.printing.blank import Blank
    from scorekeeper.printing.cards import Card
    from scorekeeper.printing.filled import Filled
    from scorekeeper.printing.paper import read_title
    from scorekeeper.printing.pdf import check_length

    title, paper = read_title(title), paper or ("letter" if language == ENGLISH else "a4")
    _refuse_to_overwrite(output, file)
    if file is not None:
        _refuse("A game file", "card", *_FOR_A_BLANK_SHEET)
        check_length(game := replayed(file, rules, answers).game())
        page = partial(pages.filled_page, game, Filled(paper, title, large_print, record))
    elif record:
        raise Unreadable("--record needs a game file.")
    elif given := [f"--{question}" for question, answer in answers.items() if answer]:
        raise Unreadable(f"{given[0]} needs a grid to read.")
    elif card == "chart":  # It is in large print anyway.
        _refuse("The chart card", *_FOR_A_BLANK_SHEET)
        page = partial(pages.chart_card, Card(given_rules(rules), paper, title))
    elif card == "strategy":
        _refuse("The strategy card", "large_print", *_FOR_A_BLANK_SHEET)
        asked = Card(given_rules(rules), paper, title)
        page = partial(pages.strategy_card, asked, solver.strategy(asked.rules))
    else:
        blank = Blank(
            given_rules(rules),
            paper,
            clean_names(players),
            title,
            columns=columns or 0,
            rounds=rounds or 0,
            large_print=large_print,
            per_page=int(per_page),
            how_to_play=how_to_play,
        )
        page = partial(pages.blank_page, blank)
    with speaking(language):
        html = page()
    _write(html, output)


def _refuse(what: str, *options: str) -> None:
    """Name the flags that were given and would do nothing."""
    context = click.get_current_context()
    given = [name for name in options if context.get_parameter_source(name) is ParameterSource.COMMANDLINE]
    if flags := [each.opts[-1] for each in context.command.params if each.name in given]:
        raise Unreadable(f"{what} does not go with {listed(flags, 'or')}.")


def _refuse_to_overwrite(output: Path, file: str | None) -> None:
    """In `sheet -o friday.txt`, the name that was left out is the PDF's."""
    with suppress(OSError):  # Reading or writing will say what is wrong with the path.
        if file and output.samefile(file):
            raise Unreadable("The PDF would overwrite the game file. Give -o another name.")
    with suppress(OSError):
        if output.is_file() and output.suffix.lower() != ".pdf":
            with output.open("rb") as old:
                if old.read(4) not in (b"", b"%PDF"):
                    raise Unreadable(f"The PDF would overwrite {output}, which is not one. Give -o another name.")


def _write(page: str, output: Path) -> None:
    from scorekeeper.printing.pdf import render

    pdf = render(page)
    for warning in pdf.warnings:
        warn(warning)
    try:
        output.write_bytes(pdf.data)
    except OSError as error:
        raise Unavailable(f"Cannot write {output}: {error.strerror}.") from None
