"""The turns that some remembered dice could have been. The engine says what each step of each one does.

A handful with as many dice as are in hand is a whole roll, of which any legal keep may have been made. A smaller one is
the dice kept. So each keep decides how the next handful reads, and the readings of a turn multiply with every roll.
They are never listed: those that leave the same dice in hand go on as one, with the running totals that they reach.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.facts import Fact
from scorekeeper.game.steps import FARKLE, Bank, Kept, Rolled, Steps
from scorekeeper.game.table import Table, Turn
from scorekeeper.game.turn import find_keep, keeps_of, refusal, take_step
from scorekeeper.notation.figures import MAX_DIGITS
from scorekeeper.notation.handfuls import Handful
from scorekeeper.rules.combinations import unit
from scorekeeper.rules.keeps import Keep, keeps_within
from scorekeeper.words.verdicts import Trouble, tell

MOST_POINTS = 10**MAX_DIGITS - 1

Result = Literal["win", "points", "overshoot", "farkle"]
_BEST_FIRST: tuple[Result, ...] = ("win", "points", "overshoot", "farkle")
_CUT_SHORT = {
    "win": Trouble.AFTER_WIN,
    "points": Trouble.AFTER_REFUSED_KEEP,
    "overshoot": Trouble.AFTER_OVERSHOOT,
    "farkle": Trouble.AFTER_FARKLE,
}


class PossibleMove(NamedTuple):
    """One way to read one handful. Its steps are legal: where the handful is not, they are the nearest that are."""

    handful: Handful
    in_hand: int
    steps: Steps
    keep: Keep | None
    keeps: tuple[Keep, ...]
    """Every keep that these dice allowed."""
    refusal: Fact | None = None
    """Why the dice that seem to have been kept could not be."""

    @property
    def points(self) -> int:
        return self.keep.points if self.keep else 0

    @property
    def hot(self) -> bool:
        return self.keep is not None and len(self.keep.dice) == self.in_hand and not self.keep.wins

    @property
    def dice_missing(self) -> bool:
        """Too few for a whole roll, yet more than the dice kept."""
        dice, kept = self.handful
        return len(dice) < self.in_hand and (len(kept) < len(dice) if kept else self.refusal is not None)

    @property
    def taken_as_kept(self) -> bool:
        """Nobody said that these were the dice kept, but they are too few for a roll and they all score."""
        return not self.handful.kept and not self.refusal and len(self.handful.dice) < self.in_hand

    @property
    def faulty(self) -> bool:
        return self.refusal is not None or self.dice_missing


class Reading(NamedTuple):
    """A turn, as the engine played it."""

    before: Table
    moves: tuple[PossibleMove, ...]
    after: Table
    unread: Sequence[Handful]
    """Those that came after it had ended."""

    @property
    def steps(self) -> Steps:
        return tuple(step for move in self.moves for step in move.steps)

    @property
    def result(self) -> Result:
        """`points` while the turn could go on."""
        return _result(self.before, self.after)

    @property
    def running(self) -> int:
        return self.before.turn.running + sum(move.points for move in self.moves)

    @property
    def points(self) -> int:
        return self.running if self.result == "points" else 0

    @property
    def can_bank(self) -> bool:
        return self.result == "points" and refusal(self.after, Bank()) is None

    @property
    def cut_short(self) -> Fact | None:
        """Why the later handfuls were not read."""
        return Fact(_CUT_SHORT[self.result], roll=len(self.moves)) if self.unread else None

    def refusal_at(self, roll: int) -> Fact | None:
        """Rolls count from 1. Where there are several, the refusal says which it is about."""
        why = self.moves[roll - 1].refusal
        return Fact(Trouble.REFUSED_KEEP, roll=roll, why=why) if why and (self.moves[1:] or self.unread) else why


def _result(before: Table, after: Table) -> Result:
    kind = after.outcome.kind if after.outcome and after.lines > before.lines else None
    return next((result for result in _BEST_FIRST if result == kind), "points")


def _play(table: Table, steps: Steps) -> Table:
    for step in steps:
        table = take_step(table, step)
    return table


def _moves(table: Table, handful: Handful) -> list[PossibleMove]:
    dice, kept = handful
    in_hand = table.turn.dice
    if len(dice) > in_hand:
        return []
    keeps = keeps_of(table, dice)
    roll: Steps = (Rolled(dice),) if len(dice) == in_hand else ()

    def keeping(keep: Keep, why: Fact | None = None) -> PossibleMove:
        return PossibleMove(handful, in_hand, (*(() if why else roll), Kept(keep.dice)), keep, keeps, why)

    if roll and not keeps:
        return [PossibleMove(handful, in_hand, roll, None, keeps)]
    if roll and not kept:
        return [keeping(keep) for keep in keeps]
    why = refusal(_play(table, roll), Kept(kept or dice))
    if not why and (keep := find_keep(table, kept or dice)):
        return [keeping(keep)]
    if scoring := keeps_within(table.rules, kept, table.turn.triples):
        return [keeping(max(scoring, key=lambda keep: len(keep.dice)), why)]
    return [keeping(keep, why) for keep in keeps] or [PossibleMove(handful, in_hand, (FARKLE,), None, keeps, why)]


class _Fork(NamedTuple):
    """The readings so far that leave the same dice in hand, and the same triples to add to."""

    totals: int
    """Bit n is set if one of them has a running total of n units."""
    faults: int = 0
    ways_in: tuple[tuple["_Fork", PossibleMove], ...] = ()

    def joined(self, other: "_Fork") -> "_Fork":
        if self.faults != other.faults:
            return min(self, other, key=lambda fork: fork.faults)
        return _Fork(self.totals | other.totals, self.faults, self.ways_in + other.ways_in)


class _End(NamedTuple):
    fork: _Fork
    result: Result
    unread: int

    @property
    def misfit(self) -> tuple[int, int]:
        return self.fork.faults + self.unread, self.unread


class Readings:
    """Those that fit the handfuls best: the legal ones, wherever there are any."""

    def __init__(self, table: Table, handfuls: Sequence[Handful]) -> None:
        self.table, self._handfuls, self._unit = table, handfuls, unit(table.rules)
        self._known: dict[tuple[Turn, Handful], list[tuple[PossibleMove, Result, Turn]]] = {}
        ends = self._search()
        least = min(end.misfit for end in ends)
        self.faults = least[0]
        self._ends = sorted(
            (end for end in ends if end.misfit == least),
            key=lambda end: (_BEST_FIRST.index(end.result), -end.fork.totals.bit_length()),
        )

    def __iter__(self) -> Iterator[Reading]:
        """For each way in which the dice can end, the reading with the most points. The best comes first."""
        return (self._trace(end, end.fork.totals.bit_length() - 1) for end in self._ends)

    @property
    def best(self) -> Reading:
        return next(iter(self))

    @property
    def differ(self) -> bool:
        """Whether the score depends on keeps that nobody stated."""
        return self._totals.bit_count() > 1 or len({end.result for end in self._ends}) > 1

    def giving(self, points: int) -> Reading | None:
        """One that makes exactly these points, and that can be banked if any can. Then, the most dice in hand."""
        units, odd = divmod(points, self._unit)
        if odd or units < 0:
            return None
        found = [self._trace(end, units) for end in self._scoring if end.fork.totals >> units & 1]
        return max(found, key=lambda reading: (reading.can_bank, reading.after.turn.dice), default=None)

    def most_under(self, points: int) -> int:
        """The most that any makes short of these points, or 0."""
        under = self._totals & ((1 << -(-points // self._unit)) - 1)
        return max(under.bit_length() - 1, 0) * self._unit

    @property
    def _scoring(self) -> list[_End]:
        return [end for end in self._ends if end.result == "points"]

    @property
    def _totals(self) -> int:
        totals = 0
        for end in self._scoring:
            totals |= end.fork.totals
        return totals

    def _search(self) -> list[_End]:
        forks = {_hand(self.table): _Fork(1 << self.table.turn.running // self._unit)}
        ends: list[_End] = []
        for number, handful in enumerate(self._handfuls, 1):
            unread = len(self._handfuls) - number
            following: dict[Turn, _Fork] = {}
            for hand, fork in forks.items():
                for move, result, next_hand, reached in self._go_on(hand, fork, handful):
                    # After a keep that was not allowed, the later rolls may fit no legal one.
                    if result != "points" or not unread or (move.refusal and handful.kept):
                        ends.append(_End(reached, result, unread))
                    if result == "points":
                        so_far = following.get(next_hand)
                        following[next_hand] = so_far.joined(reached) if so_far else reached
            if not following and not ends:
                most = max(hand.dice for hand in forks)
                raise Unreadable(tell(Fact(Trouble.TOO_MANY_DICE, roll=number, count=len(handful.dice), in_hand=most)))
            forks = following
        return ends

    def _go_on(self, hand: Turn, fork: _Fork, handful: Handful) -> Iterator[tuple[PossibleMove, Result, Turn, _Fork]]:
        room = self.table.to_land if self.table.rules.overshoot_ends_turn else None
        for move, result, next_hand in self._tried(hand, handful):
            if (fork.totals.bit_length() - 1) * self._unit + move.points > MOST_POINTS:
                raise Unreadable(tell(Fact(Trouble.TOO_MANY_POINTS, most=MOST_POINTS)))
            totals = fork.totals << move.points // self._unit
            # The engine was asked about this keep alone. On top of the higher running totals, it may overshoot.
            over = _above(totals, room // self._unit) if room is not None and result == "points" else 0
            outcomes: dict[Result, int] = {"overshoot": over, result: totals ^ over}
            for outcome, its_totals in outcomes.items():
                if its_totals:
                    yield move, outcome, next_hand, _Fork(its_totals, fork.faults + move.faulty, ((fork, move),))

    def _tried(self, hand: Turn, handful: Handful) -> list[tuple[PossibleMove, Result, Turn]]:
        """What the engine makes of each way to read a handful, with nothing yet scored."""
        if (hand, handful) not in self._known:
            table = self.table._replace(turn=hand)
            played = ((move, _play(table, move.steps)) for move in _moves(table, handful))
            self._known[hand, handful] = [(move, _result(table, after), _hand(after)) for move, after in played]
        return self._known[hand, handful]

    def _trace(self, end: _End, units: int) -> Reading:
        """Work back from a running total to moves that make it, and have the engine play them."""
        moves: list[PossibleMove] = []
        fork = end.fork
        while fork.ways_in:
            for earlier, move in fork.ways_in:
                before = units - move.points // self._unit
                if before >= 0 and earlier.totals >> before & 1:
                    break
            moves.insert(0, move)
            fork, units = earlier, before
        after = _play(self.table, tuple(step for move in moves for step in move.steps))
        return Reading(self.table, tuple(moves), after, self._handfuls[len(moves) :])


def _hand(table: Table) -> Turn:
    """All of a turn that bears on what can be kept next."""
    return Turn(table.turn.dice, triples=table.turn.triples)


def _above(totals: int, units: int) -> int:
    return totals >> units + 1 << units + 1
