"""Which dice of a roll may be kept, and what they are worth.

`triples` are the dice kept earlier in the turn that later dice can be added to. Only `add_to_triple` has any.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.rules.combinations import Combination, combinations_in_play
from scorekeeper.rules.dice import FACES, Dice, distinct_rolls, holds, parts, rising
from scorekeeper.rules.options import WIN, Ruleset
from scorekeeper.rules.refusals import Refused


class Keep(NamedTuple):
    """Dice in rising order, with their best split into combinations."""

    dice: Dice
    points: int
    split: tuple[Combination, ...]
    wins: bool = False


_NOTHING = Keep((), 0, ())


def all_splits(rules: Ruleset, combinations: Sequence[Combination], most: int) -> Iterator[Keep]:
    """Every way to put these together in `most` dice or fewer.

    An own value stands, so no split has two or more combinations that together are exactly its dice.
    """
    standing = {dice for dice, value in rules.own if value not in (0, WIN) and not rules.split_own_values}

    def grow(keep: Keep, groups: set[Dice], left: Sequence[Combination]) -> Iterator[Keep]:
        """`groups` are the dice of each choice of one or more of the combinations in `keep`."""
        fitting = [each for each in left if len(keep.dice + each.dice) <= most]
        for index, more in enumerate(fitting):
            joined = {rising(group + more.dice) for group in groups} if standing else set()
            added_twice = more.kind == "added" and any(
                each.kind == "added" and each.dice[0] == more.dice[0] for each in keep.split
            )
            if standing.isdisjoint(joined) and not added_twice:
                new = Keep(rising(keep.dice + more.dice), keep.points + more.points, (*keep.split, more))
                yield new
                yield from grow(new, {*groups, *joined, more.dice}, fitting[index:])

    return grow(_NOTHING, set(), combinations)


def _best(keeps: Iterable[Keep]) -> dict[Dice, Keep]:
    """By dice: the most points, and then the fewest combinations."""
    table: dict[Dice, Keep] = {}
    for new in keeps:
        old = table.get(new.dice)
        if old is None or (new.points, -len(new.split)) > (old.points, -len(old.split)):
            table[new.dice] = new
    return table


@lru_cache(maxsize=128)
def _splits(rules: Ruleset) -> Mapping[Dice, Keep]:
    return _best(all_splits(rules, combinations_in_play(rules), rules.dice))


def _bonuses(rules: Ruleset) -> Iterator[Keep]:
    splits, own = _splits(rules), dict(rules.own)
    for roll in distinct_rolls(rules.dice) if rules.no_score_bonus else ():
        scores = any((face,) in splits for face in roll) or any(part in splits for part in parts(roll))
        if roll not in own and not scores:
            yield Keep(roll, rules.no_score_bonus, (Combination("no_score_bonus", roll, rules.no_score_bonus),))


def _additions(rules: Ruleset, face: int, kept: int) -> Iterator[Combination]:
    worth = keep_table(replace(rules, own=tuple(each for each in rules.own if each[1] != WIN)))
    before = worth.get((face,) * kept)
    for count in range(1, rules.dice - kept + 1):
        after = worth.get((face,) * (kept + count))
        if before and after and after.points > before.points:
            yield Combination("added", (face,) * count, after.points - before.points)


@lru_cache(maxsize=512)
def keep_table(rules: Ruleset, triples: Dice = ()) -> Mapping[Dice, Keep]:
    """Every set of dice that is a keep, by its dice."""
    added = [each for face in sorted(set(triples)) for each in _additions(rules, face, triples.count(face))]
    with_added = all_splits(rules, (*combinations_in_play(rules), *added), rules.dice - len(triples)) if added else ()
    table = _best([*_splits(rules).values(), *_bonuses(rules), *with_added])
    winning = [each.dice for each in combinations_in_play(rules) if each.wins]
    return {dice: keep._replace(wins=any(holds(dice, each) for each in winning)) for dice, keep in table.items()}


def _open_triples(rules: Ruleset) -> list[Dice]:
    """Each run of one face that a turn can have kept, with dice left to add to it."""
    counts = range(3, rules.dice) if rules.add_to_triple else ()
    return [(face,) * count for face in FACES for count in counts]


def as_first_scored(rules: Ruleset) -> Ruleset:
    """The rules of a game that began when own values could be split. They differ only if that changes some keep."""
    split = replace(rules, split_own_values=True)

    def points(each: Ruleset) -> list[dict[Dice, int]]:
        tables = (keep_table(each, triples) for triples in ((), *_open_triples(rules)))
        return [{dice: keep.points for dice, keep in table.items()} for table in tables]

    return split if rules.own and points(split) != points(rules) else rules


def bonus_rolls(rules: Ruleset) -> list[Dice]:
    """Those that earn the no-score bonus. With seven dice and three pairs every roll scores, so there are none."""
    return [keep.dice for keep in keep_table(rules).values() if keep.split[0].kind == "no_score_bonus"]


@lru_cache(maxsize=8192)
def _keeps_within(rules: Ruleset, dice: Dice, triples: Dice) -> tuple[Keep, ...]:
    table = keep_table(rules, triples)
    keeps = (table[part] for part in parts(dice) if part in table)
    return tuple(sorted(keeps, key=lambda keep: (not keep.wins, -keep.points, -len(keep.dice), keep.dice)))


def keeps_within(rules: Ruleset, dice: Iterable[int], triples: Dice = ()) -> tuple[Keep, ...]:
    """Those that win first, then most points, then most dice. None at all means a farkle."""
    return _keeps_within(rules, rising(dice), triples)


def legal_keeps(rules: Ruleset, roll: Iterable[int], triples: Dice = ()) -> tuple[Keep, ...]:
    """The keeps within a roll that the rules let a player choose."""
    keeps = keeps_within(rules, roll, triples)
    if not rules.keep_all:
        return keeps
    return tuple(keep for keep in keeps if not any(each != keep and holds(each.dice, keep.dice) for each in keeps))


def dice_after(rules: Ruleset, in_hand: int, keep: Keep) -> int:
    """The dice in hand after a keep: the full set again after hot dice."""
    return in_hand - len(keep.dice) or rules.dice


def triples_after(rules: Ruleset, triples: Dice, keep: Keep, *, hot: bool) -> Dice:
    if hot or not rules.add_to_triple:
        return ()
    return rising(triples + tuple(face for face in keep.dice if face in triples or keep.dice.count(face) >= 3))


def must_roll(rules: Ruleset, keep: Keep, *, hot: bool) -> Refused | None:
    """The rule that forbids a bank straight after this keep, if one does."""
    if rules.roll_hot_dice and hot:
        return Refused.MUST_ROLL_HOT_DICE
    if rules.roll_after_triple and any(keep.dice.count(face) >= 3 for face in FACES):
        return Refused.MUST_ROLL_AFTER_TRIPLE
    if rules.roll_after_five and keep.dice == (5,):
        return Refused.MUST_ROLL_AFTER_FIVE
    return None
