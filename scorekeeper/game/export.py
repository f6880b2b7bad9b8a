"""Write a game as it now counts. What no longer counts goes into comments."""

from collections.abc import Iterator

from scorekeeper.game.game import Game
from scorekeeper.game.notation import write_name, write_steps
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import END, PASS, Bank, Line
from scorekeeper.rules.spelling import write_rules
from scorekeeper.rules.words import MAX_DIGITS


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
            yield f"# Corrected {old_line.at}. Was: {_write(Line(name, old_line.steps))}"
        if not played.problem:
            yield _write(with_figure(played))
            continue
        yield f"# Not counting: {_write(played.line)}"
        if played.outcome:
            yield _write(Line(name, (PASS,)))


def with_figure(played: Played) -> Line:
    """The line with its points written after "bank", for people to read."""
    line, outcome = played.line, played.outcome
    if outcome and outcome.kind == "bank" and isinstance(line.steps[-1], Bank) and outcome.points < 10**MAX_DIGITS:
        return Line(line.player, (*line.steps[:-1], Bank(outcome.points)))
    return line


def _write(line: Line) -> str:
    return "End" if line.steps == (END,) else f"{write_name(line.player)}: {write_steps(line.steps)}"
