"""The solver's jobs. Naming one does not load NumPy: only the process that runs it does."""

from scorekeeper.game.replay import Played
from scorekeeper.game.table import Table
from scorekeeper.odds.results import Advice, Review, Summary
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.options import Ruleset


def summarise(rules: Ruleset) -> Summary:
    from scorekeeper.odds import summary

    return summary.summarise(rules)


def advise(table: Table, roll: Dice, kept: Dice) -> Advice:
    from scorekeeper.odds import coach

    return coach.advise(table, roll, kept)


def review(lines: list[Played]) -> Review:
    from scorekeeper.odds import review

    return review.review(lines)
