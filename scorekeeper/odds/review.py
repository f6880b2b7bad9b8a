"""Split each player's total into what was to be expected, luck, and points given away.

The worth of the position, in points, is followed through each turn. What a roll does to it is luck. A decision gives
away whatever the coach's own choice was better by. Where the coach itself gives up points, to win or to stay under an
exact target, they come off what was expected.
"""

from collections.abc import Iterable
from itertools import pairwise
from math import inf

from scorekeeper.errors import Unavailable
from scorekeeper.facts import Fact
from scorekeeper.game.advice import Move
from scorekeeper.game.replay import Played, walk
from scorekeeper.game.steps import FARKLE, PIGGYBACK, Bank, Kept, Rolled, Step, Total
from scorekeeper.game.table import Offer, Table
from scorekeeper.game.turn import find_keep, keeps_of
from scorekeeper.odds.chances import chances
from scorekeeper.odds.coach import Coach, Position
from scorekeeper.odds.plans import long_run
from scorekeeper.odds.results import Account, ChancesAfter, GivenAway, Moment, Review, Swing, turns_with_dice
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.keeps import Keep

_LESSONS = 3
# For setting a chance of winning beside points: a lead of about this many average turns decides a game.
_TURNS_IN_A_WIN = 10


def review(start: Table, lines: list[Played]) -> Review:
    turns = [each for each in lines if each.outcome and each.outcome.kind in ("bank", "farkle", "overshoot", "win")]
    ledgers = [Ledger(played) for played in turns]
    ranked = sorted((each for ledger in ledgers for each in ledger.mistakes), key=lambda each: -each[0])
    mistakes = [moment for _, moment in ranked]
    players = (lines[-1].after if lines else start).players
    rolls = (moment for ledger in ledgers for moment in ledger.rolls if moment.points >= 0.5)
    history = _history(start, lines)
    return Review(
        accounts={
            player.name: _whole_game((each.account() for each in ledgers if each.name == player.name), player.total)
            for player in players
        },
        lessons={
            player.name: [moment for moment in mistakes if moment.player == player.name][:_LESSONS]
            for player in players
        },
        costliest=mistakes[0] if mistakes else None,
        luckiest=max(rolls, key=lambda moment: moment.points, default=None),
        judged=len(turns_with_dice(turns)),
        left_out=sum(map(_is_typed, turns)),
        chances=history,
        swing=_biggest_swing(history, turns),
    )


def _history(start: Table, lines: list[Played]) -> list[ChancesAfter]:
    """None for a game until the bell, whose chances take it to be so long that no lead matters."""
    if start.rules.until_the_bell:
        return []
    later = [ChancesAfter(each.number, chances(each.after)) for each in lines if each.number and each.outcome]
    return [ChancesAfter(0, chances(start)), *later]


def _biggest_swing(history: list[ChancesAfter], turns: list[Played]) -> Swing | None:
    """The turn that did most to its own player's chance."""
    players = {played.number: played.line.player for played in turns}
    swings = [
        Swing(place, after.number, name, before.chances[name], after.chances[name])
        for place, (before, after) in enumerate(pairwise(history), 1)
        if (name := players.get(after.number))
    ]
    moved = (swing for swing in swings if swing.after != swing.before)
    return max(moved, key=lambda swing: abs(swing.after - swing.before), default=None)


def _is_typed(played: Played) -> bool:
    """Such a turn hides its decisions. It still counts in the sums, or only a player's farkles would."""
    return any(isinstance(step, Total) and step.points for step in played.line.steps)


def _whole_game(turns: Iterable[Account], total: int) -> Account:
    expected, luck, given_away, other, result = map(sum, zip(Account(), *turns, strict=True))
    return Account(expected, luck, given_away, other + total - result, total)


def given_away(turns: list[Played]) -> dict[str, GivenAway]:
    """That part of a review alone, by player. Under rules that have no best play, nothing can be judged."""
    found: dict[str, GivenAway] = {}
    try:
        for ledger in map(Ledger, turns):
            count, points = found.get(ledger.name, GivenAway())
            found[ledger.name] = GivenAway(count + 1, points + ledger.account().given_away)
    except Unavailable:
        return {}
    return found


class Ledger:
    """One turn, step by step."""

    def __init__(self, played: Played) -> None:
        self.played, self.name, self.coach = played, played.line.player, Coach(played.before)
        self.rolls: list[Moment] = []
        self.mistakes: list[tuple[float, Moment]] = []
        """Each with how much it mattered."""
        self.plan = self.coach.points_plan
        self.luck = self.given_away = 0.0
        self.dice: tuple[Dice, Dice] = (), ()
        """The latest roll, or the dice kept if it was not entered; and its keep."""
        self.worth = Position.of(played.before.turn).rolling(self.plan)
        table = played.before
        if offer := table.piggyback:
            self._start(offer, taken=PIGGYBACK in played.line.steps)
        for step, after in walk(table, played.line):
            self._follow(table, step)
            table = after

    def account(self) -> Account:
        played, outcome = self.played, self.played.outcome
        assert outcome
        result = played.after.total(self.name) - played.before.total(self.name)
        # Past an exact target, a bank is worth how much nearer it leaves the player.
        other = result - self._banked(outcome.points) if outcome.kind == "bank" else 0
        if outcome.kind == "win":  # The dice brought points that there was no need to bank.
            other = result - round(self.worth)
        # The plan prices a farkle that only brings the penalty nearer. The sheet does not, so take it out again.
        unwritten = self.plan.cost - self.coach.penalty
        luck = self.luck + unwritten * ((outcome.kind == "farkle") - self.plan.farkle_chance)
        return Account(result - other - luck + self.given_away, luck, self.given_away, other, result)

    def _start(self, offer: Offer, *, taken: bool) -> None:
        coach, there = self.coach, Position.taking(offer)
        if taken != coach.takes_over(offer):
            did, better = (Move.CHOSE_OFFER, Move.LEAVE_OFFER) if taken else (Move.CHOSE_AFRESH, Move.TAKE_OFFER)
            afresh, taking = coach.plan.fresh, there.rolling(coach.plan)
            best, chosen = (afresh, taking) if taken else (taking, afresh)
            self._charge(best, chosen, _move(did, there), _move(better, there))
        if taken:
            self.worth = there.rolling(self.plan)

    def _follow(self, table: Table, step: Step) -> None:
        here = Position.of(table.turn)
        if here.keep and not table.turn.roll:
            self._bank_or_roll(here, banked=isinstance(step, Bank))
        if isinstance(step, Rolled):
            worths = (here.after(table.rules, keep).worth(self.plan) for keep in keeps_of(table, step.dice))
            luck = self._chance_brings(max(worths, default=-self.plan.cost))
            self.rolls.append(Moment(self.played.number, self.name, Fact(Move.ROLL_CAME, roll=step.dice), luck))
        elif isinstance(step, Kept) and (keep := find_keep(table, step.dice)):
            self._keep(table, here, keep)
        elif isinstance(step, Total) and step.points:
            self._chance_brings(self._banked(step.points))
        elif step is FARKLE or isinstance(step, Total):
            self._chance_brings(-self.plan.cost)

    def _banked(self, points: int) -> int:
        to_land = self.coach.to_land
        if to_land is None or points <= to_land:
            return points
        return 0 if self.coach.rules.overshoot_ends_turn else 2 * to_land - points

    def _chance_brings(self, worth: float) -> float:
        luck, self.worth = worth - self.worth, worth
        self.luck += luck
        return luck

    def _keep(self, table: Table, here: Position, keep: Keep) -> None:
        coach, roll, chosen = self.coach, table.turn.roll, here.after(table.rules, keep)
        self.dice = roll or keep.dice, keep.dice
        if not roll:  # With the rest of the roll unknown, the keep is taken to have been its best.
            self._chance_brings(chosen.worth(self.plan))
            return
        self.worth = chosen.worth(self.plan)
        best = here.after(table.rules, coach.best_keep(table, roll))
        if keep.wins or coach.wins(chosen) or best == chosen:
            return
        most, worth = best.worth(coach.plan), chosen.worth(coach.plan)
        better = Move.KEEP_AND_BANK if coach.banks(best) else Move.KEEP_AND_ROLL
        if coach.wins(best):
            better = Move.KEEP_AND_WIN
            if coach.last_turn:
                most = 1
            elif best.keep and best.keep.wins:  # The plan counts winning dice at their points alone.
                most = worth + self._a_win()
        self._charge(most, worth, _move(Move.CHOSE_KEEP, chosen, roll), _move(better, best, roll))

    def _bank_or_roll(self, here: Position, *, banked: bool) -> None:
        coach = self.coach
        self.worth = here.rolling(self.plan)
        if banked == coach.banks(here) or here.banking(coach.plan) == -inf:
            return
        better = Move.ROLL_ON if banked else Move.BANK_AND_WIN if coach.wins(here) else Move.BANK_NOW
        worths = here.banking(coach.plan), here.rolling(coach.plan)
        did = Move.CHOSE_BANK if banked else Move.CHOSE_ROLL
        self._charge(max(worths), min(worths), _move(did, here), _move(better, here))

    def _a_win(self) -> float:
        return _TURNS_IN_A_WIN * abs(long_run(self.coach.rules)[0].fresh)

    def _charge(self, best: float, chosen: float, did: Fact, better: Fact) -> None:
        """Worths are by the coach's plan. A lost chance of winning is charged as that share of what is at stake."""
        loss = best - chosen
        points, weight, odds = loss, loss, None
        if last_turn := self.coach.last_turn:
            at_stake = max(last_turn.to_lead, did["running"], self.plan.fresh)
            points, weight, odds = loss * at_stake, loss * self._a_win(), (best, chosen)
        if points >= 0.5:
            self.given_away += points
            moment = Moment(self.played.number, self.name, did, points, better, odds, *self.dice)
            self.mistakes.append((weight, moment))


def _move(move: Move, position: Position, roll: Dice = ()) -> Fact:
    keep = position.keep.dice if roll and position.keep else ()
    return Fact(move, running=position.running, dice=position.hand.dice, roll=roll, keep=keep)
