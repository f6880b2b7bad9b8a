"""The state of a game at one moment. Nothing here changes it."""

from typing import Literal, NamedTuple

from scorekeeper.rules.keeps import Keep
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.words import UNIT, Dice, dice_count, figure

Kind = Literal["bank", "farkle", "overshoot", "pass", "joins", "leaves", "adjust", "end"]
Rule = Literal["bank", "subtracted", "penalty", "gift", "adjust", "floor"]


class Player(NamedTuple):
    name: str
    total: int = 0
    on_board: bool = False
    farkles: int = 0
    """In a row, since the last penalty."""
    left: bool = False
    reached_at: int = 0
    """The line at which the total became what it is, which settles ties."""


class Offer(NamedTuple):
    points: int
    dice: int

    def __str__(self) -> str:
        return f"{figure(self.points)} with {dice_count(self.dice)}"


class Turn(NamedTuple):
    dice: int
    """In hand."""
    running: int = 0
    taken_over: int = 0
    begun: bool = False
    roll: Dice = ()
    """Entered, and waiting for its keep."""
    keep: Keep | None = None
    """The latest."""
    hot_dice: int = 0


class Change(NamedTuple):
    """Points on or off a total, and the rule behind them. A total is the sum of its changes."""

    player: str
    points: int
    rule: Rule
    why: str


class Outcome(NamedTuple):
    """How a line ended. `points` is the running total that was banked or lost, or the adjustment."""

    kind: Kind
    player: str
    points: int = 0
    changes: tuple[Change, ...] = ()
    notes: tuple[str, ...] = ()
    hot_dice: int = 0


class Table(NamedTuple):
    rules: Ruleset
    players: tuple[Player, ...]
    turn: Turn
    seat: int = 0
    offer: Offer | None = None
    """What the last bank left to piggyback on."""
    owed: frozenset[str] | None = None
    """In the last round, who has yet to play."""
    winners: tuple[str, ...] | None = None
    lines: int = 0
    outcome: Outcome | None = None
    """Of the last line that ended."""

    @classmethod
    def start(cls, rules: Ruleset, names: tuple[str, ...]) -> "Table":
        return cls(rules, tuple(map(Player, names)), Turn(rules.dice))

    @property
    def player(self) -> Player:
        """Whose turn it is."""
        return self.players[self.seat]

    @property
    def playing(self) -> list[Player]:
        return [player for player in self.players if not player.left]

    @property
    def rivals(self) -> list[Player]:
        """The others who are still playing, the next to play first."""
        return [player for player in self.players[self.seat + 1 :] + self.players[: self.seat] if not player.left]

    @property
    def over(self) -> bool:
        return self.winners is not None

    @property
    def status(self) -> str:
        return "over" if self.over else "playing" if self.owed is None else "last_round"

    @property
    def piggyback(self) -> Offer | None:
        """What this player may take over."""
        allowed = self.rules.piggyback == "anyone" or self.player.on_board
        return self.offer if allowed and not self.turn.begun else None

    @property
    def to_land(self) -> int | None:
        """Under an exact finish, the bank that wins."""
        return abs(self.rules.target - self.player.total) if self.rules.exact else None

    @property
    def to_lead(self) -> int | None:
        """In the last round, the least that takes the sole lead, for a player who does not hold it."""
        if self.owed is None or not self.rivals:
            return None
        behind = max(rival.total for rival in self.rivals) - self.player.total
        return behind + UNIT if behind >= 0 else None

    def find(self, name: str) -> Player | None:
        return next((player for player in self.players if player.name == name), None)

    def total(self, name: str) -> int:
        player = self.find(name)
        return player.total if player else 0

    def with_player(self, new: Player) -> "Table":
        return self._replace(players=tuple(new if old.name == new.name else old for old in self.players))
