"""Split each turn into what was to be expected, luck, and points given away.

The worth of the position is followed through the turn. What a roll does to it is luck; what a decision takes off it is
given away. A decision that the coach would also have made is never charged: where it gives up points, to chase the
leader or to stay under an exact target, they come off what was expected.
"""

from scorekeeper.game.replay import Played
from scorekeeper.game.steps import PIGGYBACK
from scorekeeper.odds.coach import Coach
from scorekeeper.odds.results import Moment, Review, TurnReview
from scorekeeper.reports.working import throws
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.keeps import Keep, dice_after, legal_keeps
from scorekeeper.words.formats import dice_count, figure, spaced
from scorekeeper.words.turns import offer_words


def review(lines: list[Played]) -> Review:
    turns = [each for each in lines if each.outcome and each.outcome.kind in ("bank", "farkle", "overshoot")]
    ledgers = [_Ledger(played) for played in turns if played.line.entered_by == "rolls"]
    return Review(
        [ledger.summary() for ledger in ledgers],
        len(turns) - len(ledgers),
        max((moment for ledger in ledgers for moment in ledger.decisions if moment.points >= 0.5), default=None),
        max((moment for ledger in ledgers for moment in ledger.rolls if moment.points >= 0.5), default=None),
    )


class _Ledger:
    def __init__(self, played: Played) -> None:
        self.played, self.coach = played, Coach(played.before)
        self.rolls: list[Moment] = []
        self.decisions: list[Moment] = []
        self.running, self.dice = played.before.turn.running, played.before.turn.dice
        self.worth = self.expected = self.coach.plan.roll(self.running, self.dice)
        self._start()
        rolls = [throw for throw in throws(played) if throw.roll]
        for throw in rolls:
            self._roll(throw.roll, throw.keep, last=throw is rolls[-1])

    def _start(self) -> None:
        offer = self.played.before.piggyback
        if not offer:
            return
        taken, afresh = self.coach.plan.roll(*offer), self.worth
        self.worth = self.expected = max(taken, afresh)
        if PIGGYBACK in self.played.line.steps:
            self.running, self.dice = offer
            self._decide(taken, self.coach.takes_over(offer), f"took over {offer_words(offer)}")
        else:
            self._decide(
                afresh, not self.coach.takes_over(offer), f"started afresh instead of taking over {offer_words(offer)}"
            )

    def _roll(self, roll: Dice, keep: Keep | None, *, last: bool) -> None:
        coach, rules = self.coach, self.coach.rules

        def worth_of(choice: Keep) -> float:
            return coach.worth(self.running + choice.points, dice_after(rules, len(roll), choice), choice)

        worth = max(map(worth_of, legal_keeps(rules, roll)), default=-coach.plan.cost)
        self.rolls.append(self._moment(worth - self.worth, f"rolled {spaced(roll)}"))
        self.worth = worth
        if keep is None:
            return
        best = coach.best_keep(self.running, roll)
        self._decide(
            worth_of(keep), keep == best, f"kept {spaced(keep.dice)} from {spaced(roll)}, not {spaced(best.dice)}"
        )
        self.running, self.dice = self.running + keep.points, dice_after(rules, len(roll), keep)
        banks = coach.banks(self.running, self.dice, keep)
        position = f"{figure(self.running)} with {dice_count(self.dice)} in hand"
        if last:
            self._decide(coach.plan.bank(self.running), banks, f"banked {position}")
        else:
            self._decide(coach.plan.roll(self.running, self.dice), not banks, f"rolled on at {position}")

    def _decide(self, worth: float, advised: bool, words: str) -> None:
        if advised:
            self.expected -= self.worth - worth
        else:
            self.decisions.append(self._moment(self.worth - worth, words))
        self.worth = worth

    def _moment(self, points: float, words: str) -> Moment:
        return Moment(points, self.played.number, self.played.line.player, words)

    def summary(self) -> TurnReview:
        played, coach = self.played, self.coach
        name = played.line.player
        result = played.after.total(name) - played.before.total(name)
        farkled = played.outcome is not None and played.outcome.kind == "farkle"
        if coach.to_land is not None and played.outcome and played.outcome.kind == "bank":
            result = coach.to_land - abs(coach.to_land - self.running)
        # The plan prices a farkle that only brings the penalty nearer. The sheet does not, so take it out again.
        unwritten = coach.plan.cost - coach.penalty
        expected = self.expected + unwritten * coach.plan.farkle_chance
        luck = sum(roll.points for roll in self.rolls) + unwritten * (farkled - coach.plan.farkle_chance)
        return TurnReview(played.number, name, expected, luck, sum(each.points for each in self.decisions), result)
