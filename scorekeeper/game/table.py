"""The state of a game at one moment, and what can be read off it."""

from typing import NamedTuple

from scorekeeper.facts import Fact
from scorekeeper.game.outcomes import Change, Ending, Kind, Note, Outcome, Rule, Termination
from scorekeeper.rules.combinations import unit
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.keeps import Keep
from scorekeeper.rules.options import Ruleset

_BANKS_A_PAGE = 64


class Banks(NamedTuple):
    """A player's banks that still stand. Each state of a long game shares the full pages with the state before it."""

    pages: tuple[tuple[int, ...], ...] = ()

    @property
    def last(self) -> int:
        return self.pages[-1][-1] if self.pages else 0

    def plus(self, points: int) -> "Banks":
        if self.pages and len(self.pages[-1]) < _BANKS_A_PAGE:
            return Banks((*self.pages[:-1], (*self.pages[-1], points)))
        return Banks((*self.pages, (points,)))

    def without_last(self) -> "Banks":
        return Banks(self.pages[:-1] + tuple(page[:-1] for page in self.pages[-1:] if len(page) > 1))


class Player(NamedTuple):
    name: str
    total: int = 0
    on_board: bool = False
    farkles: int = 0
    """In a row, since the last penalty."""
    left: bool = False
    reached_at: int = 0
    """The line at which the total became what it is, which settles ties."""
    turns: int = 0
    """Passes included."""
    banks: Banks = Banks()

    @property
    def roller(self) -> str:
        """Who takes this column's next turn. Partners, such as "Ann & Cy", take them in rotation."""
        partners = self.name.split(" & ")
        return partners[self.turns % len(partners)]


class Offer(NamedTuple):
    points: int
    dice: int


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
    triples: Dice = ()
    """What later dice can be added to."""


class LastRound(NamedTuple):
    owed: frozenset[str]
    """Who has yet to play."""
    ends_in: Termination


class Table(NamedTuple):
    rules: Ruleset
    players: tuple[Player, ...]
    turn: Turn
    seat: int = 0
    round: int = 1
    round_begun: bool = False
    offer: Offer | None = None
    """What the last bank left to piggyback on."""
    last_round: LastRound | None = None
    ending: Ending | None = None
    lines: int = 0
    outcome: Outcome | None = None
    """Of the last line that ended."""
    scored: bool = False
    """Whether any total has ever changed."""
    extra_rounds: int = 0
    """How many times the table has played on after the end."""

    @classmethod
    def start(cls, rules: Ruleset, names: tuple[str, ...]) -> "Table":
        return cls(rules, tuple(map(Player, names)), Turn(rules.dice)).in_round(1)

    @property
    def in_force(self) -> Ruleset:
        """The rules to ask how the game ends. In an extra round, the target, the finish and the rounds play no part."""
        return self.rules.with_no_end if self.extra_rounds else self.rules

    @property
    def player(self) -> Player:
        """Whose turn it is."""
        return self.players[self.seat]

    @property
    def partner_to_roll(self) -> Fact | None:
        player = self.player
        if self.over or player.roller == player.name:
            return None
        return Fact(Note.PARTNER_TO_ROLL, player=player.name, partner=player.roller)

    @property
    def playing(self) -> list[Player]:
        return [player for player in self.players if not player.left]

    @property
    def rivals(self) -> list[Player]:
        """The others who are still playing, the next to play first."""
        return [player for player in self.players[self.seat + 1 :] + self.players[: self.seat] if not player.left]

    @property
    def rest_of_round(self) -> frozenset[str]:
        """This player, and those listed later."""
        return frozenset(player.name for player in self.players[self.seat :] if not player.left)

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def winners(self) -> tuple[str, ...] | None:
        return self.ending.winners if self.ending else None

    @property
    def status(self) -> str:
        return "over" if self.over else "last_round" if self.last_round else "playing"

    @property
    def piggyback(self) -> Offer | None:
        """What this player may take over."""
        allowed = self.rules.piggyback == "anyone" or self.player.on_board
        return self.offer if allowed and not self.turn.begun and not self.over else None

    @property
    def to_land(self) -> int | None:
        """Under an exact finish, the bank that wins."""
        return abs(self.rules.target - self.player.total) if self.in_force.exact else None

    @property
    def to_lead(self) -> int | None:
        """In the last round, the least that takes the sole lead, for a player who does not hold it."""
        if not self.last_round or not self.rivals:
            return None
        behind = max(rival.total for rival in self.rivals) - self.player.total
        return behind + unit(self.rules) if behind >= 0 else None

    @property
    def penalty_due(self) -> bool:
        """Whether a farkle now brings the penalty."""
        return self.rules.has_penalty and self.player.farkles + 1 == self.rules.farkles_in_a_row

    def find(self, name: str) -> Player | None:
        return next((player for player in self.players if player.name == name), None)

    def has_a_turn_coming(self, name: str) -> bool:
        """Whether the dice would reach them, if everyone before them passed and the game lasted."""
        player = self.find(name)
        sits_out = self.extra_rounds and self.last_round and name not in self.last_round.owed
        return player is not None and not (player.left or self.over or sits_out)

    def total(self, name: str) -> int:
        player = self.find(name)
        return player.total if player else 0

    def with_player(self, new: Player) -> "Table":
        return self._replace(players=tuple(new if old.name == new.name else old for old in self.players))

    def in_round(self, number: int) -> "Table":
        table = self._replace(round=number, round_begun=False)
        if number == self.rules.rounds:
            return table._replace(last_round=LastRound(table.rest_of_round, Termination.ROUNDS_PLAYED))
        return table

    def ending_line(self, kind: Kind, player: str, points: int = 0, hot_dice: int = 0) -> "Table":
        """The line has ended. What follows from that is added with `noting` and `crediting`."""
        return self._replace(lines=self.lines + 1, outcome=Outcome(kind, player, points, hot_dice))

    def noting(self, what: Change | Fact) -> "Table":
        assert self.outcome
        return self._replace(outcome=self.outcome._replace(story=(*self.outcome.story, what)))

    def crediting(self, player: Player, points: int, rule: Rule, **values: object) -> "Table":
        """The one way in which a total changes, so that every change has its reason."""
        table = self.noting(Change(player.name, points, Fact(rule, player=player.name, points=abs(points), **values)))
        total = player.total + points
        if total < 0 and not self.rules.negative_totals:
            table, total = table.noting(Change(player.name, -total, Fact(Rule.FLOOR))), 0
        if total == player.total:
            return table.with_player(player)
        return table.with_player(player._replace(total=total, reached_at=self.lines))._replace(scored=True)
