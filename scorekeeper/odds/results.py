"""What the solver hands back. Reading these does not need NumPy."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.facts import Fact
from scorekeeper.game.advice import Call, KeepTip
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import Kept, Rolled
from scorekeeper.rules.dice import Dice


class RulesetOdds(NamedTuple):
    """For a player on the board and far from the target, with no farkle behind them. Tables are by dice in hand."""

    points_per_turn: float
    farkle_chance: dict[int, float]
    hot_dice_chance: dict[int, float]
    bank_at: dict[int, int | None]


class Strategy(NamedTuple):
    """A ruleset's odds, and the rolls on which to keep less than the most points."""

    points_per_turn: float
    farkle_chance: dict[int, float]
    hot_dice_chance: dict[int, float]
    bank_at: dict[int, int | None]
    keep_tips: tuple[KeepTip, ...]


class Advice(NamedTuple):
    best_keep: Dice
    """Of the roll on the table, if there is one."""
    call: Call
    why: Fact


class Moment(NamedTuple):
    """A roll or a decision, and what it was worth."""

    number: int
    player: str
    what: Fact
    points: float
    better: Fact | None = None
    chances: tuple[float, float] | None = None
    """On a last turn, the chance of winning with the better move, and with the one that was made."""
    roll: Dice = ()
    """The latest before a decision, if it was entered."""
    keep: Dice = ()


class Account(NamedTuple):
    """Of one turn, or of a player's whole game: expected + luck - given_away + other = result."""

    expected: float = 0
    luck: float = 0
    given_away: float = 0
    other: int = 0
    """Gifts, adjustments, knock-backs and counting back down."""
    result: int = 0

    def rounded(self) -> "Account":
        """Luck takes up the rounding, so that it still adds up."""
        expected, given_away = round(self.expected), round(self.given_away)
        luck = self.result - self.other - expected + given_away
        return self._replace(expected=expected, luck=luck, given_away=given_away)


class ChancesAfter(NamedTuple):
    number: int
    """Of the line, or 0 for the start."""
    chances: dict[str, float]


class Swing(NamedTuple):
    place: int
    """In the review's list of chances."""
    number: int
    player: str
    before: float
    after: float


class Review(NamedTuple):
    accounts: dict[str, Account]
    lessons: dict[str, list[Moment]]
    """Each player's costliest decisions, the worst first."""
    costliest: Moment | None
    luckiest: Moment | None
    judged: int
    """Turns entered as dice."""
    left_out: int
    """Turns typed as a total, which have no decisions to judge."""
    chances: list[ChancesAfter]
    swing: Swing | None

    def course_of(self, name: str) -> list[float]:
        """One player's chance through the game, which is 0 until they join."""
        return [each.chances.get(name, 0) for each in self.chances]


class GivenAway(NamedTuple):
    """Against best play, over the turns that the review could judge."""

    turns: int = 0
    points: float = 0


def turns_with_dice(lines: Iterable[Played]) -> list[Played]:
    """Only these are reviewed. Counting a bare farkle would flatter a player whose banks were typed."""
    turns = (played for played in lines if played.outcome and played.outcome.kind != "pass")
    return [played for played in turns if any(isinstance(step, Rolled | Kept) for step in played.line.steps)]
