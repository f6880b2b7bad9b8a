from pathlib import Path
from typing import TYPE_CHECKING

import click

from scorekeeper.cli.data import show_qr_code, show_scorebooks
from scorekeeper.cli.shared import data_option, warn
from scorekeeper.paths import command_line
from scorekeeper.words.formats import listed

if TYPE_CHECKING:
    from scorekeeper.db.database import Database
    from scorekeeper.web.address import Address


@click.command()
@click.option("--host", help="The address to listen on.  [default: all, or 127.0.0.1 with --public-url]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one.")
@data_option
@click.option("--public-url", default="", metavar="URL", help="The address of the https proxy in front of the app.")
def serve(host: str | None, port: int, data: Path, public_url: str) -> None:
    """Run the web app."""
    from scorekeeper.server import open_server

    with open_server(data, host, port, public_url, warn) as (address, database, given_up, run):
        _announce(address)
        if given_up:
            _announce_the_change(address, database, given_up)
        click.echo(f"Data folder: {data.resolve()}")
        click.echo(f"If a phone has lost its games, run: {command_line('scorebooks', data)}")
        click.echo("Keep this running while you play. Ctrl+C stops it.")
        run()


def _announce(address: "Address") -> None:
    click.echo(f"Scorekeeper is running at {address.origin}")
    if address.public_url:
        click.echo(f"It is listening on {address.host}, port {address.port}, for your proxy.")
    elif address.reachable:
        click.echo("It is listening on the local network: any phone on the same Wi-Fi can open it.")
    else:
        click.echo("Only this computer can open it. For phones, join a network and leave out --host.")
    if address.reachable:
        show_qr_code(address.origin)
    for other in address.other_origins:
        click.echo(f"If that address does not answer, try {other}")


def _announce_the_change(address: "Address", database: "Database", given_up: list[str]) -> None:
    """Cookies and a phone's storage belong to an address. This ends with the news too, as the codes fill a screen."""
    click.secho(f"\nThe address has changed from {listed(given_up)}. These links bring each scorebook back:", bold=True)
    show_scorebooks(database, address, qr_codes=True)
    click.secho("At the new address, a phone has no games until it opens its scorebook’s link, above.\n", bold=True)
