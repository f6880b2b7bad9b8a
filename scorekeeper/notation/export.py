"""Write a game as it now counts. What no longer counts goes into comments."""

from collections.abc import Iterator

from scorekeeper.game.game import Game
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import PASS, Bank, Line
from scorekeeper.notation.figures import MAX_DIGITS
from scorekeeper.notation.names import write_name
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.notation.steps import write_line


def export(game: Game) -> str:
    return "".join(f"{line}\n" for line in _lines(game))


def _lines(game: Game) -> Iterator[str]:
    if game.setup.date:
        yield f"Date: {game.setup.date}"
    for old in game.old_rules:
        yield f"# Until {old.at}, the rules were: {write_rules(old.rules)}"
    yield f"Rules: {write_rules(game.rules)}"
    yield f"Players: {', '.join(write_name(player.name) for player in game.start.players)}"
    yield ""
    for played in game.played:
        name = played.line.player
        for old_line in game.corrections.get(played.number, ()):
            yield f"# Corrected {old_line.at}. Was: {write_line(Line(name, old_line.steps))}"
        if not played.problem:
            yield write_line(with_figure(played))
            continue
        yield f"# Not counting: {write_line(played.line)}"
        if played.outcome:
            yield write_line(Line(name, (PASS,)))


def with_figure(played: Played) -> Line:
    """The line with its points written after "bank", for people to read."""
    line, outcome = played.line, played.outcome
    if outcome and outcome.kind == "bank" and isinstance(line.steps[-1], Bank) and outcome.points < 10**MAX_DIGITS:
        return Line(line.player, (*line.steps[:-1], Bank(outcome.points)))
    return line
