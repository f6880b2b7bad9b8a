"""What the solver hands back. Reading these does not need NumPy."""

from typing import NamedTuple

from scorekeeper.rules.dice import Dice

NOT_WEIGHED = (
    "Before the last round, best play means the most points per turn. It does not weigh the other players’ totals, "
    "or what your dice leave to the next player. In the last round it plays to pass the leader, "
    "and does not weigh those who play after you."
)


class Summary(NamedTuple):
    points_per_turn: float
    farkle_chance: dict[int, float]
    hot_dice_chance: dict[int, float]
    bank_at: dict[int, int | None]


class Advice(NamedTuple):
    best_keep: Dice
    """Of the roll on the table, if there is one."""
    call: str
    reason: str


class Moment(NamedTuple):
    """A roll or a decision, and the points that it was worth."""

    points: float
    number: int
    player: str
    words: str


class TurnReview(NamedTuple):
    """expected + luck - given_away = result"""

    number: int
    player: str
    expected: float
    luck: float
    given_away: float
    result: int


class Review(NamedTuple):
    turns: list[TurnReview]
    left_out: int
    costliest: Moment | None
    luckiest: Moment | None
