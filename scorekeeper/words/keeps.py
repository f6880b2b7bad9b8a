"""A keep as a player would say it."""

from itertools import groupby

from scorekeeper.language import messages
from scorekeeper.rules.combinations import Combination
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.keeps import Keep
from scorekeeper.words.formats import capital, fill, listed

COMBINATIONS = messages(
    "combination",
    {
        "single": "a {face}",
        "alike": "{count:count} {face}s",
        "added_one": "a {face} added to the earlier ones",
        "added": "{count:count} {face}s added to the earlier ones",
        "straight": "a straight",
        "low_straight": "a low straight",
        "high_straight": "a high straight",
        "three_pairs": "three pairs",
        "four_and_pair": "four and a pair",
        "two_triplets": "two triplets",
        "full_house": "a full house",
        "no_score_bonus": "the no-score bonus",
        "own": "{dice:faces} together",
    },
)
_ONE_DIE = {"alike": "single", "added": "added_one"}
SUMS = messages("sum", {"term": "{name} ({points})", "points": "{terms} = {points}", "wins": "{terms}: wins the game"})


def combination_name(combination: Combination) -> str:
    kind, dice = combination.kind, combination.dice
    return fill(COMBINATIONS[_ONE_DIE[kind] if len(dice) == 1 else kind], face=dice[0], count=len(dice), dice=dice)


def dice_name(dice: Dice) -> str:
    """Of any dice, taken as one thing."""
    return combination_name(Combination("alike" if len(set(dice)) == 1 else "own", dice, 0))


def keep_parts(keep: Keep) -> list[tuple[str, int]]:
    """The name and points of each combination, with two single 1s or 5s gathered up."""
    parts = []
    for each, same in groupby(sorted(keep.split, key=lambda each: (-len(each.dice), each.dice))):
        count = len(list(same))
        if len(each.dice) == 1 and count == 2:
            parts.append((combination_name(each._replace(dice=each.dice * 2)), each.points * 2))
        else:
            parts += [(combination_name(each), each.points)] * count
    return parts


def keep_name(keep: Keep) -> str:
    """For the middle of a sentence. How a keep that wins would split for points is beside the point."""
    return dice_name(keep.dice) if keep.wins else listed(name for name, _ in keep_parts(keep))


def keep_sum(keep: Keep) -> str:
    """For the middle of a sentence: three 1s (1,000) + a 5 (50) = 1,050."""
    parts = keep_parts(keep)
    if keep.wins or len(parts) == 1:
        terms = keep_name(keep)
    else:
        terms = " + ".join(fill(SUMS["term"], name=name, points=points) for name, points in parts)
    return fill(SUMS["wins" if keep.wins else "points"], terms=terms, points=keep.points)


def arithmetic(keep: Keep) -> str:
    return capital(keep_sum(keep))
