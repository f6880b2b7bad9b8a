"""The solver's jobs. Naming one does not load NumPy: only the process that runs it does."""

from scorekeeper.game.advice import Advice
from scorekeeper.game.replay import Played
from scorekeeper.game.table import Table
from scorekeeper.odds.results import GivenAway, Review, Strategy
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.options import Ruleset


def strategy(rules: Ruleset) -> Strategy:
    from scorekeeper.odds import strategy

    return strategy.strategy(rules)


def advise(table: Table, roll: Dice, kept: Dice) -> Advice:
    from scorekeeper.odds import coach

    return coach.advise(table, roll, kept)


def chances(table: Table) -> dict[str, float]:
    from scorekeeper.odds import coach

    return coach.chances(table)


def review(start: Table, lines: list[Played]) -> Review:
    from scorekeeper.odds import review

    return review.review(start, lines)


def given_away(turns: list[Played]) -> dict[str, GivenAway]:
    from scorekeeper.odds import review

    return review.given_away(turns)
