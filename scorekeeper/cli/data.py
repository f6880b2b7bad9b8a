"""Commands for whoever runs the server."""

import sys
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scorekeeper.cli.shared import data_option

if TYPE_CHECKING:
    from scorekeeper.db.database import Database
    from scorekeeper.web.address import Address


def show_qr_code(url: str) -> None:
    import segno

    code = StringIO()
    segno.make_qr(url).terminal(code, compact=True, border=2)
    for row in code.getvalue().splitlines():  # In set colours, as a light terminal would show its negative.
        click.secho(row, fg="bright_white", bg="black")


def show_scorebooks(database: "Database", address: "Address", *, qr_codes: bool) -> None:
    from scorekeeper.scorebook.records import records
    from scorekeeper.scorebook.store import Scorebooks
    from scorekeeper.web.keys import Keys

    books = Scorebooks(database)
    keys = Keys(database).one_each()
    for scorebook, key in keys.items():
        games, link = books.games(scorebook), f"{address.origin}/scorebook/open/{key}"
        players = ", ".join(record.name for record in records(games)) or "No players"
        click.echo(f"{players} ({len(games):,} game{'s' * (len(games) != 1)})\n  {link}")
        if qr_codes and address.reachable:
            show_qr_code(link)
    if not keys:
        click.echo("There are no scorebooks yet.")


@click.command()
@data_option
def scorebooks(data: Path) -> None:
    """List each scorebook's players, and the link that opens it."""
    from scorekeeper.db.database import Database
    from scorekeeper.web.address import Address

    database = Database(data, create=False)
    try:
        show_scorebooks(database, Address.last_used(database), qr_codes=sys.stdout.isatty())
    finally:
        database.verify()  # Last, since the links are how games are rescued from a damaged file.


@click.command()
@click.argument("out", type=click.Path(path_type=Path))
@data_option
def backup(out: Path, data: Path) -> None:
    """Write a consistent copy of the data, even while the app runs."""
    from scorekeeper.db.backups import back_up

    click.echo(f"Wrote {back_up(data, out)}. “scorekeeper restore” puts it back.")


@click.command()
@click.argument("backup", type=click.Path(path_type=Path))
@data_option
def restore(backup: Path, data: Path) -> None:
    """Put a backup in place of the data, which is kept. Stop the app first."""
    from scorekeeper.db import backups

    kept = backups.restore(backup, data)
    click.echo(f"Restored {backup} into {data}.")
    if kept:
        click.echo(f"The data that it replaced is in {kept}. To go back, restore that folder.")
