import json

import click

from scorekeeper.cli.shared import given_rules, json_option, rules_option
from scorekeeper.words.formats import figure, percent


@click.command()
@rules_option
@json_option
def odds(rules: str, as_json: bool) -> None:
    """Show a ruleset's odds and best banking points."""
    from scorekeeper.odds.results import NOT_WEIGHED
    from scorekeeper.odds.summary import summarise

    summary = summarise(given_rules(rules))
    if as_json:
        answer = {
            "points_per_turn": round(summary.points_per_turn, 3),
            "farkle_chance": {dice: round(chance, 6) for dice, chance in summary.farkle_chance.items()},
            "hot_dice_chance": {dice: round(chance, 6) for dice, chance in summary.hot_dice_chance.items()},
            "bank_at": summary.bank_at,
        }
        click.echo(json.dumps(answer))
        return
    click.echo(f"Best play averages {summary.points_per_turn:,.3f} points per turn.\n")
    click.echo("Dice in hand    Farkle  Hot dice   Bank at")
    for dice, bank_at in reversed(summary.bank_at.items()):
        chances = f"{percent(summary.farkle_chance[dice]):>10}{percent(summary.hot_dice_chance[dice]):>10}"
        click.echo(f"{dice:>12}{chances}{figure(bank_at) if bank_at else 'never':>10}")
    click.echo(f"\n{click.wrap_text(NOT_WEIGHED)}")
