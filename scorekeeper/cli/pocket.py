from pathlib import Path

import click

from scorekeeper.cli.shared import given_rules


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@click.option("--rules", multiple=True, help="A ruleset to offer ahead of the presets. Repeat for more.")
def pocket(folder: Path, rules: tuple[str, ...]) -> None:
    """Write the phone app as static files, for any https host."""
    from scorekeeper.pocket.shell import write_static_copy

    write_static_copy(folder, [given_rules(text) for text in rules])
    click.echo(f"Wrote {click.format_filename(folder)}. Put that folder on any https host, and open it on a phone.")
