import json
from collections.abc import Iterator
from typing import Any

import click

from scorekeeper.cli.shared import answer_options, given_rules, json_option, replayed, rules_option
from scorekeeper.errors import Unreadable
from scorekeeper.game.advice import Advice
from scorekeeper.game.table import Table
from scorekeeper.odds import solver
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.coach import advice_words
from scorekeeper.words.formats import figure, fill, percent
from scorekeeper.words.odds import ODDS, chance_words, chances_note, keep_advice, left_out_of_chances, left_out_words


@click.command()
@click.argument("file", required=False)
@rules_option
@answer_options
@json_option
def odds(file: str | None, rules: str, as_json: bool, **answers: str | None) -> None:
    """Show a ruleset's odds and best play. With a game file or a grid, show the chances and the best move too."""
    if file is None and (given := [f"--{question}" for question, answer in answers.items() if answer]):
        raise Unreadable(f"{given[0]} needs a file.")
    table = None if file is None else replayed(file, rules, answers).table
    ruleset = table.rules if table else given_rules(rules)
    click.echo(json.dumps(_as_json(ruleset, table)) if as_json else "\n".join(_for_people(ruleset, table)))


def _as_json(rules: Ruleset, table: Table | None) -> dict[str, Any]:
    from scorekeeper.odds.strategy import ruleset_odds

    found = ruleset_odds(rules)
    answer = {
        "points_per_turn": round(found.points_per_turn, 3),
        "farkle_chance": _rounded(found.farkle_chance),
        "hot_dice_chance": _rounded(found.hot_dice_chance),
        "bank_at": found.bank_at,
        "left_out": [option.name for option in rules.left_out_by_solver],
    }
    if table:
        answer["chances"] = _rounded(solver.chances(table))
        answer["left_out_of_chances"] = [option.name for option in left_out_of_chances(rules)]
    if advice := _advice(table):
        # A game file takes a bank after any keep that ends the turn.
        answer["advice"] = {"keep": advice.best.keep, "call": "roll" if advice.best.call == "roll" else "bank"}
    return answer


def _advice(table: Table | None) -> Advice | None:
    """For a game that stops after a roll or a keep."""
    return solver.advise(table, (), ()) if table and (table.turn.roll or table.turn.keep) else None


def _rounded(chances: dict[Any, float]) -> dict[Any, float]:
    return {key: round(chance, 6) for key, chance in chances.items()}


def _for_people(rules: Ruleset, table: Table | None) -> Iterator[str]:
    found = solver.strategy(rules)
    if advice := _advice(table):
        yield f"{click.wrap_text(advice_words(advice))}\n"
    if table:
        yield "Chance of winning"
        for name, chance in solver.chances(table).items():
            yield f"{chance_words(chance):>12}  {name}"
        yield f"{click.wrap_text(chances_note(rules))}\n"
    yield fill(ODDS["average"], points=f"{found.points_per_turn:,.3f}")
    yield "\nDice in hand    Farkle  Hot dice   Bank at"
    for dice, bank_at in reversed(found.bank_at.items()):
        chances = f"{percent(found.farkle_chance[dice]):>10}{percent(found.hot_dice_chance[dice]):>10}"
        yield f"{dice:>12}{chances}{figure(bank_at) if bank_at else 'never':>10}"
    yield click.wrap_text(str(ODDS["for_whom"]))
    for paragraph in ("\n  ".join(keep_advice(found.keep_tips)), click.wrap_text(str(ODDS["for_points"]))):
        yield f"\n{paragraph}"
    if left_out := left_out_words(rules):
        yield f"\n{click.wrap_text(left_out)}"
