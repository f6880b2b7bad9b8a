"""Settle what some dice are worth, with no game behind them, and explain a wrong claim."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.facts import Fact
from scorekeeper.game.steps import Kept
from scorekeeper.game.table import Table
from scorekeeper.game.turn import refusal
from scorekeeper.notation.handfuls import Handful, likely_keep
from scorekeeper.rules.combinations import combinations_in_play, unit
from scorekeeper.rules.dice import Dice, without
from scorekeeper.rules.keeps import Keep, dice_after, legal_keeps, must_roll
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.formats import dice_count, figure, listed, spaced
from scorekeeper.words.keeps import arithmetic, keep_name
from scorekeeper.words.sentences import say


class Scored(NamedTuple):
    handful: Handful
    keep: Keep | None
    keeps: tuple[Keep, ...]
    hot: bool

    @property
    def points(self) -> int:
        return self.keep.points if self.keep else 0

    @property
    def unkept(self) -> Dice:
        return without(self.handful.dice, self.keep.dice if self.keep else ())

    @property
    def dead(self) -> Dice:
        """Dice that were set aside and do not score."""
        return without(self.handful.kept, self.keep.dice if self.keep else ())


class Verdict(NamedTuple):
    rolls: list[Scored]
    points: int
    right: bool | None
    """None where nothing was claimed, or where it depends on which dice were kept."""
    headline: str
    reasons: list[str]
    elsewhere: dict[str, int | None]
    """By ruleset; None where the dice do not fit it."""


def score(rules: Ruleset, handfuls: list[Handful]) -> list[Scored]:
    in_hand, rolls = rules.dice, []
    for number, (handful, following) in enumerate(zip(handfuls, [*handfuls[1:], None], strict=True), 1):
        if len(handful.dice) > in_hand:
            raise Unreadable(f"Roll {number} has {dice_count(len(handful.dice))}, with only {in_hand} in hand.")
        keep = likely_keep(rules, in_hand, handful, following)
        hot = keep is not None and len(keep.dice) == in_hand
        rolls.append(Scored(handful, keep, legal_keeps(rules, handful.dice), hot))
        if keep:
            in_hand = dice_after(rules, in_hand, keep)
    return rolls


def _worth(rolls: list[Scored]) -> int:
    return sum(roll.points for roll in rolls) if all(roll.keeps for roll in rolls) else 0


def judge(rules: Ruleset, handfuls: list[Handful], claim: int | None, others: Mapping[str, Ruleset]) -> Verdict:
    """`others` are keyed by how they read in a sentence, such as "the boxed rules"."""
    rolls = score(rules, handfuls)
    points = _worth(rolls)
    elsewhere = {name: _worth_under(other, handfuls) for name, other in others.items()}
    farkle = not all(roll.keeps for roll in rolls)
    result = "A farkle: it scores nothing." if farkle else f"Worth {figure(points)}."
    dead = [f"A dead die: {_dead_words(rules, roll)}" for roll in rolls if roll.dead]
    notes = [] if farkle else list(_notes(rules, rolls, points))
    if claim is None or (claim == points and not dead):
        right = None if claim is None else True
        return Verdict(rolls, points, right, f"Right. {result}" if right else result, dead + notes, elsewhere)
    if claim == points:
        return Verdict(rolls, points, False, f"{result[:-1]}, but that keep is not allowed.", dead + notes, elsewhere)
    right, headline, reasons = False, f"Not {figure(claim)}. {result}", dead + list(_mistakes(rules, rolls, claim))
    if agree := [name for name, worth in elsewhere.items() if worth == claim]:
        reasons.append(f"{figure(claim)} is what {listed(agree)} give.")
    if not farkle and not dead and (smaller := _smaller_keep(rolls, points, claim)):
        reasons.append(f"Keeping only {spaced(smaller.dice)} would make {figure(claim)}, and that is allowed.")
        if _was_a_roll(rolls[-1]):
            right, headline = None, f"{result[:-1]} at best. {figure(claim)} is a smaller keep."
    return Verdict(rolls, points, right, headline, reasons + notes, elsewhere)


def _was_a_roll(roll: Scored) -> bool:
    """Rather than only the dice kept, of which every one scores."""
    return roll.hot or bool(roll.unkept)


def _worth_under(rules: Ruleset, handfuls: list[Handful]) -> int | None:
    try:
        return _worth(score(rules, handfuls))
    except Unreadable:
        return None


def _dead_words(rules: Ruleset, roll: Scored) -> str:
    why = refusal(Table.start(rules, ("",)), Kept(roll.handful.kept))
    words = say(why) if why else " "
    return words[0].lower() + words[1:]


def _smaller_keep(rolls: list[Scored], points: int, claim: int) -> Keep | None:
    last = rolls[-1]
    choices = () if last.handful.kept else last.keeps
    return next((keep for keep in choices if points - last.points + keep.points == claim), None)


def _notes(rules: Ruleset, rolls: list[Scored], points: int) -> Iterator[str]:
    last = rolls[-1]
    if last.keep and (why := must_roll(rules, last.keep, hot=last.hot)):
        yield f"It cannot be banked yet. {say(Fact(why))}"
    if points < rules.minimum_bank:
        yield f"It cannot be banked yet: the minimum bank is {figure(rules.minimum_bank)}."
    elif points < rules.opening:
        yield f"It is not enough to get on the board, which takes {figure(rules.opening)}."


def _mistakes(rules: Ruleset, rolls: list[Scored], claim: int) -> Iterator[str]:
    total = sum(roll.points for roll in rolls)
    if claim % unit(rules):
        yield f"Every score is a multiple of {unit(rules)}."
    if pooled := _pooled(rules, rolls, claim - total):
        yield (
            f"{figure(claim)} comes from adding dice from different rolls into {keep_name(pooled)}. "
            "Combinations never span rolls: each roll scores on its own."
        )
    elif claim == total and total:
        yield f"{figure(claim)} was the running total, and the farkle loses it."
    for roll in rolls:
        rest = total - roll.points
        if roll.keep and claim < total and claim - rest in _splits(rules, roll.keep.dice):
            yield f"{figure(claim)} takes a lower split. A keep is always worth its best: {arithmetic(roll.keep)}."
        dead = roll.unkept
        if claim > total and not roll.dead and dead and (claim - total) in _dead_values(dead):
            verb = "does" if len(dead) == 1 else "do"
            which = f"{listed(map(str, dead))} in {spaced(roll.handful.dice)}"
            yield f"That may count a dead die: the {which} {verb} not score."


def _dead_values(dead: Dice) -> set[int]:
    """What someone might add for dead dice, by taking one for a 1 or a 5, or a pair for a triple."""
    if len(dead) > 2 or {1, 5} & set(dead):
        return set()
    return {50, 100, 100 * dead[0]}


def _pooled(rules: Ruleset, rolls: list[Scored], extra: int) -> Keep | None:
    """The keep that is worth `extra` more if neighbouring rolls are wrongly taken as one."""
    for first in range(len(rolls) - 1):
        for last in range(first + 1, min(first + rules.dice, len(rolls))):
            span = rolls[first : last + 1]
            kept = [face for roll in span if roll.keep for face in roll.keep.dice]
            loose = [face for roll in span for face in roll.unkept]
            for dice in (kept, kept + [face for face in span[-1].unkept if face in kept], kept + loose):
                keeps = legal_keeps(rules, dice) if len(dice) <= rules.dice else ()
                if keeps and keeps[0].points - sum(roll.points for roll in span) == extra != 0:
                    return keeps[0]
    return None


def _splits(rules: Ruleset, dice: Dice) -> set[int]:
    """What every split of these dice into combinations would be worth."""
    if not dice:
        return {0}
    return {
        each.points + rest
        for each in combinations_in_play(rules)
        if each.dice[0] == dice[0] and not without(each.dice, dice)
        for rest in _splits(rules, without(dice, each.dice))
    }
