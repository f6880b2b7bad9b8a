from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scorekeeper.cli.shared import data_option, warn
from scorekeeper.paths import command_line

if TYPE_CHECKING:
    from scorekeeper.web.address import Address


@click.command()
@click.option("--host", help="The address to listen on.  [default: all, or 127.0.0.1 with --public-url]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one.")
@data_option
@click.option("--public-url", default="", metavar="URL", help="The address of the https proxy in front of the app.")
def serve(host: str | None, port: int, data: Path, public_url: str) -> None:
    """Run the web app."""
    from scorekeeper.server import open_server

    with open_server(data, host, port, public_url, warn) as (address, run):
        _announce(address, data)
        run()


def _announce(address: "Address", data: Path) -> None:
    import segno

    click.echo(f"Scorekeeper is running at {address.origin}")
    if address.public_url:
        click.echo(f"It is listening on {address.host}, port {address.port}, for your proxy.")
    elif address.reachable:
        click.echo("It is listening on the local network: any phone on the same Wi-Fi can open it.")
    else:
        click.echo("Only this computer can open it. For phones, join a network and leave out --host.")
    if address.reachable:
        code = StringIO()
        segno.make_qr(address.origin).terminal(code, compact=True, border=2)
        for row in code.getvalue().splitlines():  # In set colours, as a light terminal would show its negative.
            click.secho(row, fg="bright_white", bg="black")
    for other in address.other_origins:
        click.echo(f"If that address does not answer, try {other}")
    click.echo(f"Data folder: {data.resolve()}")
    click.echo(f"If a phone has lost its games, run: {command_line('scorebooks', data)}")
    click.echo("Keep this running while you play. Ctrl+C stops it.")
