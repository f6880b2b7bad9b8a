"""A ruleset in words: its name, its scoring chart and its house rules. Nothing that is off is mentioned."""

from typing import NamedTuple

from scorekeeper.rules import conflicts
from scorekeeper.rules.combinations import Combination, alike_points, combinations_in_play
from scorekeeper.rules.dice import FACES, Dice
from scorekeeper.rules.keeps import keep_table
from scorekeeper.rules.options import GAME, OPTIONS, Ruleset, Value
from scorekeeper.rules.presets import PRESETS, changed_options
from scorekeeper.words.formats import capital, counted, figure, fill
from scorekeeper.words.keeps import combination_name
from scorekeeper.words.sentences import say

# By option: the sentence for whenever it is on, or one for each value. The chart speaks for the scoring values.
HOUSE_RULES: dict[str, str | dict[Value, str]] = {
    "finish": {
        "last_turn": "When a bank reaches {target}, everyone else gets one last turn. The highest total wins.",
        "beat_the_leader": "When a bank reaches {target}, everyone else gets one last turn. "
        "A bank that takes the sole lead starts the last round again.",
        "end_of_round": "When a bank reaches {target}, the round is played out. The highest total wins.",
        "at_once": "The first to bank {target} or more in all wins at once.",
        "exact_lose": "Land on exactly {target} to win. Overshooting ends your turn with nothing.",
        "exact_give": "Land on exactly {target} to win. "
        "Overshooting ends your turn and gives its points to the lowest other player.",
        "exact_subtract": "Land on exactly {target} to win. While you are over it, your banks are subtracted.",
    },
    "rounds": "The game lasts {rounds:rounds}. The highest total wins.",
    "ties": {"first": "A tie goes to whoever got to that total first.", "shared": "A tie is a shared win."},
    "add_to_triple": "After keeping three alike, you may add more of that face from later rolls, until hot dice.",
    "keep_all": "You must keep every die that scores.",
    "opening": "Your first bank must be {opening} or more. It puts you on the board for good.",
    "minimum_bank": "Every bank must be {minimum_bank} or more.",
    "farkle_penalty": "Your {farkles_in_a_row:nth} farkle in a row costs {farkle_penalty}.",
    "penalty_takes": {
        "last_bank": "Your {farkles_in_a_row:nth} farkle in a row costs your last bank.",
        "everything": "Your {farkles_in_a_row:nth} farkle in a row costs all of your points.",
    },
    "knock_back": "If your bank lands on another player’s total, they lose their last bank. "
    "So does anyone whom they then land on.",
    "negative_totals": {False: "A total stops at 0."},
    "roll_hot_dice": "You must roll hot dice.",
    "roll_after_triple": "You must roll again after keeping three or more alike.",
    "roll_after_five": "You must roll again after keeping only a 5.",
    "piggyback": {
        "anyone": "After a bank, the next player may piggyback: take over that running total and the dice left. "
        "The banker keeps their points.",
        "on_board": "After a bank, a next player who is on the board may piggyback: "
        "take over that running total and the dice left. The banker keeps their points.",
    },
    "carry_on_farkle": "After a farkle, the next player must carry on with the lost running total "
    "and as many dice as farkled.",
}
_EXAMPLES: dict[str, Dice] = {
    "straight": FACES,
    "low_straight": FACES[:5],
    "high_straight": FACES[1:],
    "three_pairs": (2, 2, 3, 3, 4, 4),
    "four_and_pair": (3, 3, 3, 3, 6, 6),
    "two_triplets": (2, 2, 2, 4, 4, 4),
    "full_house": (3, 3, 3, 4, 4),
}


class ChartRow(NamedTuple):
    name: str
    example: Dice
    worth: str


def title(rules: Ruleset) -> str:
    preset = PRESETS[rules.preset]
    changes = len(changed_options(rules)) + len(rules.own)
    return rules.name or preset.title + (f", with {counted(changes, 'change')}" if changes else "")


def goal(rules: Ruleset) -> str:
    return fill("{rounds:rounds}" if rules.rounds else "to {target}", rounds=rules.rounds, target=rules.target)


def option_value(rules: Ruleset, name: str) -> str:
    value, choices = rules[name], OPTIONS[name].choices
    if choices:
        return choices[value]
    return figure(int(value)) if value else "Not played"


def _row(combination: Combination) -> ChartRow:
    dice = combination.dice
    name = f"Each {dice[0]}" if len(dice) == 1 else capital(combination_name(combination))
    if combination.kind not in ("alike", "own"):
        name = combination_name(combination._replace(kind="own"))
    return ChartRow(name, dice, "Wins" if combination.wins else figure(combination.points))


def chart(rules: Ruleset) -> list[ChartRow]:
    """The singles, the triples, what the options make of more dice, and then the exceptions that own values make."""
    in_play = {each.dice: each for each in combinations_in_play(rules)}
    own = dict(rules.own)
    common = [(face,) * count for count in (1, 3) for face in FACES]
    rows = [_row(in_play[dice]) for dice in common if dice in in_play]
    for count in range(4, rules.dice + 1):
        usual = [face for face in (4, *FACES) if (face,) * count not in own and alike_points(rules, face, count)]
        if usual:
            points = alike_points(rules, usual[0], count)
            times = count - 2 if rules.extra_dice == "add" else 2 ** (count - 3)
            worth = figure(points) if rules.extra_dice == "flat" else f"{times}× triple"
            rows.append(ChartRow(fill("{count:Count} of a kind", count=count), (usual[0],) * count, worth))
    for option, example in _EXAMPLES.items():
        usual_dice = [dice for dice, each in in_play.items() if each.kind == option and dice not in own]
        if usual_dice:
            shown = example if example in usual_dice else usual_dice[0]
            rows.append(ChartRow(OPTIONS[option].label, shown, option_value(rules, option)))
    for dice in own:
        if dice not in common:
            unscored = _row(Combination("own", dice, 0))._replace(worth="No combination")
            rows.append(_row(in_play[dice]) if dice in in_play else unscored)
    # With seven dice and three pairs, every roll scores and the bonus never comes up.
    bonuses = [keep for keep in keep_table(rules).values() if keep.split[0].kind == "no_score_bonus"]
    if bonuses:
        rows.append(ChartRow(OPTIONS["no_score_bonus"].label, bonuses[0].dice, figure(rules.no_score_bonus)))
    return rows


def _plays_no_part(rules: Ruleset, name: str) -> bool:
    return {
        "finish": rules.ends_by == "rounds",
        "ties": rules.exact or rules.ends_by == "at_once",  # One player gets there, so only ending early can tie.
        "farkle_penalty": rules.penalty_takes != "points",
    }.get(name, False)


def rule_templates(rules: Ruleset, *, of_the_finish: bool) -> list[tuple[str, str]]:
    """Each template that could apply, after the option that must be on for it to do so, if there is one.

    A phone fills these in for itself, since it can change some figures with no server.
    """
    found = []
    for name, says in HOUSE_RULES.items():
        if (OPTIONS[name].group == GAME) != of_the_finish or _plays_no_part(rules, name):
            continue
        if isinstance(says, str):
            found.append((name, says))
        elif rules[name] in says:
            found.append(("", says[rules[name]]))
    return found


def _sentences(rules: Ruleset, *, of_the_finish: bool) -> list[str]:
    templates = rule_templates(rules, of_the_finish=of_the_finish)
    return [fill(template, **vars(rules)) for option, template in templates if not option or rules[option]]


def house_rules(rules: Ruleset) -> list[str]:
    """The table's other rules, which nothing enforces, come last."""
    return [*_sentences(rules, of_the_finish=False), *rules.other_rules]


def finish_rules(rules: Ruleset) -> list[str]:
    return _sentences(rules, of_the_finish=True)


def warnings(rules: Ruleset) -> list[str]:
    return [say(fact) for fact in conflicts.warnings(rules)]
