"""What several commands take."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scorekeeper.errors import ScorekeeperError, Unreadable
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.paths import default_data_folder
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.file_check import located
from scorekeeper.words.rules import warnings
from scorekeeper.words.sentences import explain

if TYPE_CHECKING:
    from scorekeeper.importing.report import Report
    from scorekeeper.notation.game_file import GameFile
    from scorekeeper.notation.grid import Cells, Grid
    from scorekeeper.notation.lines import Remark

rules_option = click.option("--rules", default="", help='A preset and any changes, such as "boxed, opening=1000".')
cells_option = click.option(
    "--cells",
    type=click.Choice(["turns", "totals"], case_sensitive=False),
    help="What a grid's cells hold: each turn's points, or the total after it.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_data_folder,
    metavar="DIR",
    help="The folder that holds the games.",
)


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


def read_path(path: str, rules: str, cells: "Cells | None") -> "GameFile | Grid":
    from scorekeeper.game.limits import MAX_BYTES
    from scorekeeper.notation.games import read_game
    from scorekeeper.notation.grid import Ambiguous
    from scorekeeper.notation.lines import decode

    chosen = read_rules(rules) if rules else None
    try:
        with click.open_file(path, "rb") as file:
            return read_game(decode(file.read(MAX_BYTES + 1)), chosen, cells)
    except OSError as error:
        raise Unreadable(f"{label(path)}: {error.strerror}.") from None
    except Ambiguous as error:
        raise Unreadable(f"{label(path)}: {explain(error)} Which is it: --cells turns or --cells totals?") from None
    except Unreadable as error:
        raise Unreadable(f"{label(path)}: {explain(error)}") from None


def replayed(path: str, file: "GameFile | Grid") -> "Report":
    """For a command that goes on from a game. An illegal step stops it; a wrongly written figure is only a warning."""
    from scorekeeper.importing.report import check

    report = check(file)
    warned(report.setup.rules)
    warn_about(path, report.warnings)
    if report.stopped:
        raise BrokenRule(f"{label(path)}: {located(*report.problems[-1])}")
    warn_about(path, report.problems)
    return report


def warn_about(path: str, remarks: "Iterable[Remark]", source: Sequence[str] = ()) -> None:
    for line, message in remarks:
        warn(f"{label(path)}: {located(line, message, source)}")
