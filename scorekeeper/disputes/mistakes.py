"""Guess how somebody came to claim the wrong score."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scorekeeper.disputes.readings import PossibleMove, Reading, Readings
from scorekeeper.facts import Fact
from scorekeeper.rules.combinations import combinations_in_play, unit
from scorekeeper.rules.dice import Dice, holds, without
from scorekeeper.rules.keeps import Keep, all_splits, keeps_within
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.verdicts import Ground


def mistakes(reading: Reading, claim: int) -> Iterator[Fact]:
    rules, extra = reading.before.rules, claim - reading.running
    if claim % unit(rules):
        yield Fact(Ground.NO_MULTIPLE, unit=unit(rules))
    if claim and not extra and reading.result in ("farkle", "overshoot"):
        yield Fact(Ground.LOST_TO_FARKLE if reading.result == "farkle" else Ground.LOST_TO_OVERSHOOT, claim=claim)
    if own := _own_value_split(reading, extra):
        yield Fact(Ground.OWN_VALUE_STANDS, claim=claim, keep=own)
    elif extra > 0 and (pooled := _pooled(rules, reading.moves, extra)):
        yield Fact(Ground.POOLED_WITHOUT_TRIPLE if rules.add_to_triple else Ground.POOLED, claim=claim, keep=pooled)
    elif extra > 0 and (spare := _spare_dice_counted(rules, reading.moves, extra)):
        yield spare
    if keep := split_lower(reading, claim):
        yield Fact(Ground.LOWER_SPLIT, claim=claim, keep=keep)
    if rules.keep_all and _leaves_scoring_dice(reading, claim):
        yield Fact(Ground.LEAVES_SCORING_DICE, claim=claim)


def split_lower(reading: Reading, claim: int) -> Keep | None:
    """A keep whose dice, all counted but not at their best, would bring the turn to the claim."""
    rules, short = reading.before.rules, reading.points - claim
    keeps = dict.fromkeys(move.keep for move in reading.moves if move.keep and short > 0)
    return next((keep for keep in keeps if keep.points - short in _splits(rules, keep.dice)), None)


def _own_value_split(reading: Reading, extra: int) -> Keep | None:
    """A keep that would be worth `extra` more if its own value did not stand."""
    keeps = dict.fromkeys(move.keep for move in reading.moves if move.keep and extra > 0)
    return next((keep for keep in keeps if keep.points + extra in _splits(reading.before.rules, keep.dice)), None)


def _splits(rules: Ruleset, dice: Dice) -> set[int]:
    """What people might make of these dice: every split into combinations, even one that an own value forbids."""
    within = [each for each in combinations_in_play(rules) if holds(dice, each.dice)]
    splits = all_splits(replace(rules, split_own_values=True), within, len(dice))
    return {keep.points for keep in splits if keep.dice == dice}


def _unkept(move: PossibleMove) -> Dice:
    return without(move.handful.dice, move.keep.dice if move.keep else ())


def _pooled(rules: Ruleset, moves: Sequence[PossibleMove], extra: int) -> Keep | None:
    """The keep that is worth `extra` more if neighbouring rolls are wrongly taken as one."""
    for first in range(len(moves) - 1):
        for last in range(first + 1, min(first + rules.dice, len(moves))):
            span = moves[first : last + 1]
            kept = [face for move in span if move.keep for face in move.keep.dice]
            matching = [face for face in _unkept(span[-1]) if face in kept]
            every = [face for move in span for face in move.handful.dice]
            for dice in (kept, kept + matching, every):
                keeps = keeps_within(rules, dice) if len(dice) <= rules.dice else ()
                if keeps and keeps[0].points - sum(move.points for move in span) == extra:
                    return keeps[0]
    return None


def _spare_dice_counted(rules: Ruleset, moves: Sequence[PossibleMove], extra: int) -> Fact | None:
    """One or two dice that are in no keep, taken for a die that scores by itself, or for three of their face."""
    for move in moves:
        spare = _unkept(move)
        could_score = any(len(keep.dice) > len(move.handful.dice) - len(spare) for keep in move.keeps)
        if not 1 <= len(spare) <= 2 or could_score or (move.refusal and move.handful.kept):
            continue
        taken_for = (each for each in combinations_in_play(rules) if len(each.dice) == 1 or each.dice == spare[:1] * 3)
        if any(each.points == extra for each in taken_for):
            code = Ground.COUNTS_SPARE_DIE if len(spare) == 1 else Ground.COUNTS_SPARE_DICE
            return Fact(code, spare=spare, dice=move.handful.dice)
    return None


def _leaves_scoring_dice(reading: Reading, claim: int) -> bool:
    """Whether the claim would stand if players could choose which dice to keep."""
    table = reading.before._replace(rules=replace(reading.before.rules, keep_all=False))
    handfuls = [move.handful for move in reading.moves]
    if len(handfuls) == 1:  # It may have been a whole roll, however few its dice.
        table = table._replace(turn=table.turn._replace(dice=len(handfuls[0].dice)))
    return Readings(table, handfuls).giving(claim) is not None
