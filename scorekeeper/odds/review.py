"""Tell each player's luck from their judgement, both in chance of winning; or in points, for a game played alone.

A decision gives away whatever the coach's own choice was better by. All else that a turn does is luck.
"""

from collections import defaultdict
from operator import attrgetter

from scorekeeper.errors import Unavailable
from scorekeeper.game.advice import Call, Choice
from scorekeeper.game.replay import Played, walk
from scorekeeper.game.steps import PIGGYBACK, Bank, Kept, Step, Total
from scorekeeper.game.table import Table
from scorekeeper.odds.coach import Coach, best_of, chances
from scorekeeper.odds.results import Account, GivenAway, Moment, Review, Swing, turns_with_dice
from scorekeeper.rules.dice import Dice

_LESSONS = _TURNING_POINTS = 3
_LEAST_SWING = 0.1
# Less than this is not worth naming.
_LEAST = {"chance": 0.001, "points": 1}


def review(start: Table, lines: list[Played]) -> Review:
    end = lines[-1].after if lines else start
    alone = len(end.players) == 1
    accounts = {player.name: Account() for player in end.players}
    course: list[dict[str, float]] = []
    turns: dict[int, Played] = {}
    rolls: list[Moment] = []
    mistakes: list[Moment] = []
    # A game that was played on was never over, so its course leaves out the result that did not stand.
    for played in (each for each in lines if each.number and each.outcome and not each.before.over):
        coach = Coach(played.before)
        course.append(coach.chances())
        if played.line.is_turn and played.outcome and played.outcome.kind != "pass":
            ledger, so_far = Ledger(played, coach, "points" if alone else "chance"), accounts[played.line.player]
            accounts[played.line.player] = Account(so_far.luck + ledger.luck, so_far.given_away + ledger.given_away)
            turns[len(course)] = played
            rolls += ledger.lucky_rolls
            mistakes += ledger.mistakes
    course.append(chances(end))
    mistakes.sort(key=attrgetter("change"))
    return Review(
        alone=alone,
        accounts=accounts,
        lessons={name: [each for each in mistakes if each.player == name][:_LESSONS] for name in accounts},
        costliest=mistakes[0] if mistakes else None,
        luckiest=max(rolls, key=attrgetter("change"), default=None),
        judged=len(turns_with_dice(turns.values())),
        left_out=sum(map(_is_typed, turns.values())),
        chances=course,
        turning_points=[] if alone else _turning_points(course, turns),
    )


def _turning_points(course: list[dict[str, float]], turns: dict[int, Played]) -> list[Swing]:
    """The turns that did most to their own player's chance. Each is listed by the place in `course` that it led to."""
    swings = [
        Swing(place, played.number, name, course[place - 1][name], course[place][name])
        for place, played in turns.items()
        for name in [played.line.player]
    ]
    swings = sorted((swing for swing in swings if swing.size), key=attrgetter("size"), reverse=True)
    return sorted(swings[:1] + [swing for swing in swings[1:_TURNING_POINTS] if swing.size >= _LEAST_SWING])


def _is_typed(played: Played) -> bool:
    """Such a turn hides its decisions. It still counts as luck, or only a player's farkles would."""
    return any(isinstance(step, Total) and step.points for step in played.line.steps)


def given_away(turns: list[Played]) -> dict[str, GivenAway]:
    """That part of a review alone, by player. Nothing is judged with no rival, or under rules with no best play."""
    losses = defaultdict(list)
    try:
        for played in (each for each in turns if each.before.rivals):
            losses[played.line.player].append(Ledger(played, Coach(played.before), "chance").given_away)
    except Unavailable:
        return {}
    return {name: GivenAway(len(own), sum(own)) for name, own in losses.items()}


class Ledger:
    """One turn, step by step. `aim` names what a `Choice` is judged by."""

    def __init__(self, played: Played, coach: Coach, aim: str) -> None:
        self._played, self._coach, self._worth_of, self._least = played, coach, attrgetter(aim), _LEAST[aim]
        self.lucky_rolls: list[Moment] = []
        self.mistakes: list[Moment] = []
        self.given_away = 0.0
        table, steps = played.before, played.line.steps
        choices = coach.choices(table)
        at_first = self._worth = float(self._worth_of(best_of(choices)))
        if table.piggyback:
            self._judge(choices, _calling(choices, Call.TAKE_OVER if PIGGYBACK in steps else Call.START_AFRESH))
        for (step, after), following in zip(walk(table, played.line), (*steps[1:], None), strict=False):
            self._coach = self._coach.reaching(table.turn.running)
            if after.turn.roll:
                self._roll(after)
            elif isinstance(step, Kept):
                self._keep(table, step.dice, following)
            table = after
        assert table.outcome
        at_last = self._worth_of(self._coach.reaching(table.outcome.points).ending(table))
        self.luck: float = at_last - at_first + self.given_away

    def _roll(self, table: Table) -> None:
        worth = self._worth_of(best_of(self._coach.choices(table)))
        if worth - self._worth >= self._least:
            self.lucky_rolls.append(Moment(self._played.number, table.player.name, self._worth, worth, table.turn.roll))

    def _keep(self, table: Table, dice: Dice, following: Step | None) -> None:
        """With the rest of the roll unknown, only the call after the keep can be judged."""
        calls, roll = self._coach.after_keeping(table, dice), table.turn.roll
        made = _calling(calls, Call.BANK if isinstance(following, Bank) else Call.ROLL)
        self._judge(self._coach.choices(table) if roll else calls, made, roll, dice)

    def _judge(self, choices: list[Choice], made: Choice, roll: Dice = (), keep: Dice = ()) -> None:
        best = best_of(choices)
        most, self._worth = self._worth_of(best), self._worth_of(made)
        if made.wins or most <= self._worth:
            return
        self.given_away += most - self._worth
        if best.wins or most - self._worth >= self._least:
            if best.keep == tuple(sorted(made.keep)):
                made, best = made._replace(keep=()), best._replace(keep=())
            number, name = self._played.number, self._played.line.player
            self.mistakes.append(Moment(number, name, most, self._worth, roll or keep, keep, made, best))


def _calling(choices: list[Choice], call: Call) -> Choice:
    """A keep that ends the turn leaves one choice, with no call to make."""
    return next((choice for choice in choices if choice.call is call), choices[0])
