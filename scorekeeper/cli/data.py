"""Commands for whoever runs the server."""

from pathlib import Path

import click

from scorekeeper.cli.shared import data_option
from scorekeeper.words.formats import counted


@click.command()
@data_option
def scorebooks(data: Path) -> None:
    """List each scorebook's players, and the link that opens it."""
    from scorekeeper.reports.records import records
    from scorekeeper.store.database import Database
    from scorekeeper.store.scorebooks import Scorebooks
    from scorekeeper.web.address import Address

    database = Database(data, create=False)
    try:
        books, origin = Scorebooks(database), Address.last_used(database).origin
        keys = books.keys()
        for scorebook, key in keys.items():
            games = books.games(scorebook)
            players = ", ".join(record.name for record in records(games)) or "No players"
            click.echo(f"{players} ({counted(len(games), 'game')})\n  {origin}/scorebook/open/{key}")
    finally:
        database.verify()  # Last, since the links are how games are rescued from a damaged file.
    if not keys:
        click.echo("There are no scorebooks yet.")


@click.command()
@click.argument("out", type=click.Path(path_type=Path))
@data_option
def backup(out: Path, data: Path) -> None:
    """Write a consistent copy of the data, even while the app runs."""
    from scorekeeper.store.backups import back_up
    from scorekeeper.store.database import FILE_NAME

    click.echo(f"Wrote {back_up(data, out)}. To restore it, copy it into an empty data folder as {FILE_NAME}.")
