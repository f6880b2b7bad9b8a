import json

import click

from scorekeeper.cli.shared import given_rules, json_option, rules_option
from scorekeeper.errors import Unreadable
from scorekeeper.notation.figures import read_dice
from scorekeeper.rules.keeps import Keep, legal_keeps
from scorekeeper.words.formats import quoted, spaced
from scorekeeper.words.keeps import arithmetic


@click.command()
@click.argument("rolls", nargs=-1, required=True, metavar="ROLL...")
@rules_option
@json_option
def score(rolls: tuple[str, ...], rules: str, as_json: bool) -> None:
    """List the legal keeps of each roll, such as 115234."""
    ruleset = given_rules(rules)
    all_dice = list(map(read_dice, rolls))
    for text, dice in zip(rolls, all_dice, strict=True):
        if len(dice) > ruleset.dice:
            raise Unreadable(f"{quoted(text)} has {len(dice)} dice, but these rules use {ruleset.dice}.")
    for dice in all_dice:
        keeps = legal_keeps(ruleset, dice)
        if as_json:
            click.echo(json.dumps({"roll": dice, "farkle": not keeps, "keeps": list(map(_as_json, keeps))}))
            continue
        click.echo(f"Roll {spaced(dice)}{'' if keeps else ': farkle'}")
        for keep in keeps:
            left = len(dice) - len(keep.dice)
            click.echo(f"  keep {spaced(keep.dice):<13}  {f'{left} left':<6}  {arithmetic(keep)}")


def _as_json(keep: Keep) -> dict[str, object]:
    return {"dice": keep.dice, "points": keep.points, **({"wins": True} if keep.wins else {})}
