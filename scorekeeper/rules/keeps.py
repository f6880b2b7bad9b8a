"""Which dice of a roll may be kept, and what they are worth."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, groupby
from typing import NamedTuple

from scorekeeper.rules.combinations import Combination, combinations_in_play
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.words import COUNTS, FACES, Dice, capital, figure, listed, spaced


class Keep(NamedTuple):
    """Dice in rising order, with their best split into combinations."""

    dice: Dice
    points: int
    split: tuple[Combination, ...]

    @property
    def parts(self) -> list[tuple[str, int]]:
        """The split as a player would say it, with single 1s and 5s gathered up."""
        parts = []
        for each, same in groupby(sorted(self.split, key=lambda each: (-len(each.dice), each.dice))):
            count = len(list(same))
            if len(each.dice) == 1 and 1 < count < 3:
                parts.append((f"{COUNTS[count]} {each.dice[0]}s", each.points * count))
            else:
                parts += [(each.name, each.points)] * count
        return parts

    @property
    def words(self) -> str:
        return capital(listed(name for name, _ in self.parts))

    @property
    def arithmetic(self) -> str:
        terms = " + ".join(f"{name} ({figure(points)})" for name, points in self.parts)
        return f"{capital(terms) if len(self.parts) > 1 else self.words} = {figure(self.points)}"


@lru_cache(maxsize=128)
def keep_table(rules: Ruleset) -> Mapping[Dice, Keep]:
    """Every legal keep under these rules, by its dice."""
    in_play = combinations_in_play(rules)
    by_size: list[dict[Dice, Keep]] = [{} for _ in range(rules.dice + 1)]
    by_size[0][()] = Keep((), 0, ())
    for size, keeps in enumerate(by_size):
        fitting = [each for each in in_play if size + len(each.dice) <= rules.dice]
        for keep in keeps.values():
            for each in fitting:
                dice = tuple(sorted(keep.dice + each.dice))
                new = Keep(dice, keep.points + each.points, (*keep.split, each))
                old = by_size[len(dice)].get(dice)
                if old is None or (new.points, -len(new.split)) > (old.points, -len(old.split)):
                    by_size[len(dice)][dice] = new
    table = {dice: keep for keeps in by_size[1:] for dice, keep in keeps.items()}
    if rules.no_score_bonus:
        # A 1 or a 5 always scores.
        for roll in combinations_with_replacement((2, 3, 4, 6), rules.dice):
            if not any(part in table for part in _parts(roll)):
                bonus = Combination("the no-score bonus", roll, rules.no_score_bonus)
                table[roll] = Keep(roll, bonus.points, (bonus,))
    return table


def _parts(roll: Dice) -> set[Dice]:
    return {part for size in range(1, len(roll) + 1) for part in combinations(roll, size)}


def legal_keeps(rules: Ruleset, roll: Iterable[int]) -> tuple[Keep, ...]:
    """Most points first, then most dice. None at all means a farkle."""
    return _legal_keeps(rules, tuple(sorted(roll)))


@lru_cache(maxsize=8192)
def _legal_keeps(rules: Ruleset, roll: Dice) -> tuple[Keep, ...]:
    table = keep_table(rules)
    keeps = (table[part] for part in _parts(roll) if part in table)
    return tuple(sorted(keeps, key=lambda keep: (-keep.points, -len(keep.dice), keep.dice)))


def distinct_rolls(count: int) -> list[Dice]:
    return list(combinations_with_replacement(FACES, count))


def without(dice: Iterable[int], taken: Iterable[int]) -> Dice:
    return tuple(sorted((Counter(dice) - Counter(taken)).elements()))


def dice_after(rules: Ruleset, in_hand: int, keep: Keep) -> int:
    """The dice in hand after a keep: the full set again after hot dice."""
    return in_hand - len(keep.dice) or rules.dice


def dead_dice_words(rules: Ruleset, dice: Dice) -> str:
    """Why these dice are no keep, and what would be."""
    keeps = legal_keeps(rules, dice)
    if not keeps:
        return f"Nothing in {spaced(dice)} scores."
    most = max(keeps, key=lambda keep: len(keep.dice))
    dead = without(dice, most.dice)
    verb = "does" if len(dead) == 1 else "do"
    return f"The {listed(map(str, dead))} {verb} not score. Keep {spaced(most.dice)} instead."


def must_roll(rules: Ruleset, keep: Keep, *, hot: bool) -> str:
    """The rule that forbids a bank straight after this keep, if one does."""
    if rules.roll_hot_dice and hot:
        return "You must roll hot dice."
    if rules.roll_after_triple and any(keep.dice.count(face) >= 3 for face in FACES):
        return "You must roll after a triple."
    return ""
