"""The command line. Each command imports what it needs when it runs, so that the quick ones start quickly."""

import io
import sys
from typing import Any

import click

from scorekeeper.cli.check import check
from scorekeeper.cli.data import backup, scorebooks
from scorekeeper.cli.odds import odds
from scorekeeper.cli.pocket import pocket
from scorekeeper.cli.score import score
from scorekeeper.cli.serve import serve
from scorekeeper.cli.shared import BrokenRule
from scorekeeper.cli.sheet import sheet
from scorekeeper.errors import ScorekeeperError
from scorekeeper.words.sentences import explain


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            message, status = error.format_message(), 2
        except ScorekeeperError as error:
            message, status = explain(error), 1 if isinstance(error, BrokenRule) else 2
        except OSError as error:
            if error.filename is None:  # Such as a closed pipe, which click deals with.
                raise
            message, status = f"{click.format_filename(error.filename)}: {error.strerror}.", 2
        click.echo(f"scorekeeper: {message}", err=True)
        raise click.exceptions.Exit(status)


@click.group(
    "scorekeeper",
    _Commands,
    commands=[serve, score, check, sheet, odds, pocket, scorebooks, backup],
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
