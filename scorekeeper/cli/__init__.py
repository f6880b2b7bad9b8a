"""The command line. Each command imports what is slow to load when it runs, so that the quick ones start quickly."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import click

from scorekeeper.cli.check import check
from scorekeeper.cli.data import backup, restore, scorebooks
from scorekeeper.cli.odds import odds
from scorekeeper.cli.pocket import pocket
from scorekeeper.cli.score import score
from scorekeeper.cli.serve import serve
from scorekeeper.cli.shared import BrokenRule
from scorekeeper.cli.sheet import sheet
from scorekeeper.errors import ScorekeeperError
from scorekeeper.words.sentences import explain


@contextmanager
def _refusing_in_one_line() -> Iterator[None]:
    try:
        yield
    except click.UsageError as error:
        _refuse(error.format_message(), 2)
    except ScorekeeperError as error:
        _refuse(explain(error), 1 if isinstance(error, BrokenRule) else 2)
    except OSError as error:
        if error.filename is None:  # Such as a closed pipe, which click deals with.
            raise
        _refuse(f"{click.format_filename(error.filename)}: {error.strerror}.", 2)


def _refuse(message: str, status: int) -> NoReturn:
    click.echo(f"scorekeeper: {message}", err=True)
    raise click.exceptions.Exit(status)


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _refusing_in_one_line():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _refusing_in_one_line():
            return super().invoke(ctx)


@click.group(
    "scorekeeper",
    _Commands,
    commands=[serve, score, check, sheet, odds, pocket, scorebooks, backup, restore],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="scorekeeper")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Keep score of Farkle. With no command, run the web app."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    if ctx.invoked_subcommand is None:
        # Parsed as if typed: under click 8.3.0, `ctx.invoke` fills in options that have no default wrongly.
        with serve.make_context("serve", [], ctx) as bare:
            serve.invoke(bare)
