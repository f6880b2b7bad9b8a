"""What the solver hands back. Reading these does not need NumPy."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.game.advice import Choice, KeepTip
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import Kept, Rolled
from scorekeeper.rules.dice import Dice


class Strategy(NamedTuple):
    """For a player on the board and far from the target, with no farkle behind them. Tables are by dice in hand."""

    points_per_turn: float
    farkle_chance: dict[int, float]
    hot_dice_chance: dict[int, float]
    bank_at: dict[int, int | None]
    keep_tips: tuple[KeepTip, ...] = ()
    """The rolls on which to keep less than the most points."""


class Moment(NamedTuple):
    """A roll or a decision, and what the position was worth on either side of it."""

    number: int
    player: str
    before: float
    after: float
    roll: Dice
    """Or only its keep, if the roll was not entered."""
    keep: Dice = ()
    made: Choice | None = None
    better: Choice | None = None
    """This and `made` name their keeps only if they differ."""

    @property
    def change(self) -> float:
        return self.after - self.before


class Account(NamedTuple):
    """What a player's own dice brought them over a game, and what their decisions cost."""

    luck: float = 0
    given_away: float = 0


class Swing(NamedTuple):
    place: int
    """In the review's list of chances."""
    number: int
    player: str
    before: float
    after: float

    @property
    def size(self) -> float:
        return abs(self.after - self.before)


class Review(NamedTuple):
    alone: bool
    """If so, moments and accounts are in points. Otherwise they are in chance of winning."""
    accounts: dict[str, Account]
    lessons: dict[str, list[Moment]]
    """Each player's costliest decisions, the worst first."""
    costliest: Moment | None
    luckiest: Moment | None
    judged: int
    """Turns entered as dice."""
    left_out: int
    """Turns typed as a total, which have no decisions to judge."""
    chances: list[dict[str, float]]
    """At the start, and after each line."""
    turning_points: list[Swing]
    """In order of play."""

    def course_of(self, name: str) -> list[float]:
        """One player's chance through the game, which is 0 until they join."""
        return [each.get(name, 0) for each in self.chances]


class GivenAway(NamedTuple):
    """Against best play, over the turns that the review could judge."""

    turns: int = 0
    chance: float = 0


def turns_with_dice(lines: Iterable[Played]) -> list[Played]:
    """Only these are reviewed. Counting a bare farkle would flatter a player whose banks were typed."""
    turns = (played for played in lines if played.outcome and played.outcome.kind != "pass")
    return [played for played in turns if any(isinstance(step, Rolled | Kept) for step in played.line.steps)]
