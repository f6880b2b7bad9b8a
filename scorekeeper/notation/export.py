"""Write a game as it now counts. What no longer counts goes into comments."""

from collections.abc import Callable, Iterator, Mapping

from scorekeeper.game.game import Game
from scorekeeper.game.limits import MAX_BYTES
from scorekeeper.game.log import renamed
from scorekeeper.game.players import name_key
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import PASS, Adjust, Bank, Line
from scorekeeper.notation.figures import MAX_DIGITS
from scorekeeper.notation.names import write_name
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.notation.steps import write_line

_SHORTENED = "# To fit in 1 MB, the players are numbered in the order in which this file first names them."
# In bytes. With the last, 20,000 adjustments still fit.
_REASON_LENGTHS = (200, 60, 8)


def export(game: Game) -> str:
    """Always small enough to import: a game too long for that loses its repeated names first, and then its comments."""
    whole = _text(game, {}, comments=True)
    if _fits(whole):
        return whole
    numbers = _numbers(game)
    numbered = _text(game, numbers, comments=True)
    return numbered if _fits(numbered) else fitted(lambda most: _text(game, numbers, comments=False, longest=most))


def fitted(write: Callable[[int | None], str]) -> str:
    """What `write` gives, with the reasons for adjustments cut no shorter than they must be."""
    for longest in (None, *_REASON_LENGTHS):
        if _fits(text := write(longest)):
            break
    return text


def with_short_reason(line: Line, longest: int | None) -> Line:
    step = line.steps[0]
    if longest is None or not isinstance(step, Adjust) or len(step.reason.encode()) <= longest:
        return line
    return Line(line.player, (Adjust(step.points, step.reason.encode()[:longest].decode(errors="ignore") + "…"),))


def _fits(text: str) -> bool:
    return len(text.encode()) <= MAX_BYTES


def _numbers(game: Game) -> dict[str, str]:
    """@1, @2 and so on, with more @s if that is somebody's name."""
    joiners = (each.line.player for each in game.played if each.outcome and each.outcome.kind == "joins")
    names = list(dict.fromkeys([*(player.name for player in game.start.players), *joiners]))
    sign = "@"
    while any(name_key(name).lstrip("@").isdecimal() and name_key(name).count("@") == len(sign) for name in names):
        sign += "@"
    return {name: f"{sign}{number}" for number, name in enumerate(names, 1)}


def _text(game: Game, numbers: Mapping[str, str], *, comments: bool, longest: int | None = None) -> str:
    def written(line: Line, played: Played) -> str:
        new = not played.before.find(line.player)  # Being named in full is what gives a latecomer a number.
        name = line.player if new else numbers.get(line.player, line.player)
        steps = (renamed(line.steps[0], numbers), *line.steps[1:])
        return write_line(with_short_reason(Line(name, steps), longest))

    lines = [each for each in _lines(game, written) if comments or not each.startswith("#")]
    return "".join(f"{line}\n" for line in ([_SHORTENED, *lines] if numbers else lines))


def _lines(game: Game, written: Callable[[Line, Played], str]) -> Iterator[str]:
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
            yield f"# Corrected {old_line.at}. Was: {written(Line(name, old_line.steps), played)}"
        if not played.problem:
            yield written(with_figure(played), played)
            continue
        yield f"# Not counting: {written(played.line, played)}"
        if played.outcome:
            yield written(Line(name, (PASS,)), played)


def with_figure(played: Played) -> Line:
    """The line with its points written after "bank", for people to read."""
    line, outcome = played.line, played.outcome
    if outcome and outcome.kind == "bank" and isinstance(line.steps[-1], Bank) and outcome.points < 10**MAX_DIGITS:
        return Line(line.player, (*line.steps[:-1], Bank(outcome.points)))
    return line
