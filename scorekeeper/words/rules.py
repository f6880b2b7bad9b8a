"""A ruleset in words: its name, its scoring chart and its house rules. Nothing that is off is mentioned."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from scorekeeper.language import Message, groups
from scorekeeper.rules import conflicts
from scorekeeper.rules.combinations import PATTERNS
from scorekeeper.rules.dice import FACES, Dice
from scorekeeper.rules.keeps import bonus_rolls
from scorekeeper.rules.options import GAME, OPTIONS, WIN, Option, Ruleset
from scorekeeper.rules.own_values import alike, exceptions, usual_value, value_of, worth_of
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.tens import in_tens, scores_in_tens
from scorekeeper.words.formats import capital, figure, fill
from scorekeeper.words.keeps import dice_name
from scorekeeper.words.sentences import say

WORDS = groups(
    {
        # By option, for whenever it is on, or by option and value. The chart speaks for the scoring values.
        "rule": {
            "finish=last_turn": "When a bank reaches {target}, everyone else gets one last turn. "
            "The highest total wins.",
            "finish=beat_the_leader": "When a bank reaches {target}, everyone else gets one last turn. "
            "A bank that takes the sole lead starts the last round again.",
            "finish=end_of_round": "When a bank reaches {target}, the round is played out. The highest total wins.",
            "finish=at_once": "The first to bank {target} or more in all wins at once.",
            "finish=exact_lose": "Land on exactly {target} to win. Overshooting ends your turn with nothing.",
            "finish=exact_give": "Land on exactly {target} to win. "
            "Overshooting ends your turn and gives its points to the lowest other player.",
            "finish=exact_subtract": "Land on exactly {target} to win. While you are over it, "
            "your banks are subtracted.",
            "rounds": "The game lasts {rounds:one=# round|# rounds}. The highest total wins.",
            "rounds=bell": "When the bell rings, the round is played out. The highest total wins.",
            "ties=first": "A tie goes to whoever got to that total first.",
            "ties=shared": "A tie is a shared win.",
            "ties=play_on": "Players who tie have one more turn each, until one of them leads alone.",
            "add_to_triple": "After keeping three alike, you may add more of that face from later rolls, "
            "until hot dice.",
            "split_own_values": "Dice that have a value of their own score in parts wherever that gives more.",
            "keep_all": "You must keep every die that scores.",
            "opening": "Your first bank must be {opening} or more. It puts you on the board for good.",
            "minimum_bank": "Every bank must be {minimum_bank} or more.",
            "farkle_penalty": "Your {farkles_in_a_row:nth} farkle in a row costs {farkle_penalty}.",
            "penalty_takes=last_bank": "Your {farkles_in_a_row:nth} farkle in a row costs your last bank.",
            "penalty_takes=everything": "Your {farkles_in_a_row:nth} farkle in a row costs all of your points.",
            "knock_back": "If your bank lands on another player’s total, they lose their last bank. "
            "So does anyone whom they then land on.",
            "negative_totals=no": "A total stops at 0.",
            "roll_hot_dice": "You must roll hot dice: when every die has scored, roll them all again.",
            "roll_after_triple": "You must roll again after keeping three or more alike.",
            "roll_after_five": "You must roll again after keeping only a 5.",
            "piggyback=anyone": "After a bank, the next player may piggyback: "
            "take over that running total and the dice left. The banker keeps their points.",
            "piggyback=on_board": "After a bank, a next player who is on the board may piggyback: "
            "take over that running total and the dice left. The banker keeps their points.",
            "carry_on_farkle": "After a farkle, the next player must carry on with the lost running total "
            "and as many dice as farkled.",
        },
        # In place of those above, where one farkle is enough.
        "every_farkle": {
            "farkle_penalty": "Every farkle costs {farkle_penalty}.",
            "penalty_takes=last_bank": "Every farkle costs your last bank.",
            "penalty_takes=everything": "Every farkle costs all of your points.",
        },
        "rules": {
            "in_tens": "{preset} in tens",
            "changed": "{preset}, with {count:one=# change|# changes}",
            "another_version": "{name} (another version)",
            "is": "{what}: {now:lower}.",
            "no_opening": "Any score gets you on the board.",
            "no_minimum_bank": "You may bank any score.",
            "more_changes": "And {count} more.",
            "goal_target": "to {target}",
            "goal_rounds": "{rounds:one=# round|# rounds}",
            "goal_bell": "until the bell",
            "not_played": "Not played",
            "no_combination": "No combination",
            "wins": "Wins",
            "each": "Each {face}",
            "of_a_kind": "{count:Count} of a kind",
            "other_alike": "Other {count:count} alike",
            "times_triple": "{times}× triple",
        },
        "changes": {
            "option": "{label}: {now} (was {was}).",
            "added": "New rule: “{rule}”",
            "dropped": "Dropped rule: “{rule}”",
            "renamed": "They play the same, as {now} (was {was}).",
        },
    }
)
_RULES, _CHANGES = WORDS["rules"], WORDS["changes"]
# A summary stands above Start game, so it has a few changes and a few lines of a phone at most.
_MOST_IN_A_SUMMARY, _LONGEST_SUMMARY = 4, 110
EXAMPLES: dict[str, Dice] = {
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


def _basis(rules: Ruleset) -> tuple[Ruleset, str]:
    """The preset and its name, in tens if these rules score in tens."""
    preset = PRESETS[rules.preset]
    if scores_in_tens(rules):
        return in_tens(preset.rules), fill(_RULES["in_tens"], preset=preset.title)
    return preset.rules, str(preset.title)


def title(rules: Ruleset) -> str:
    plain, preset = _basis(rules)
    # How a night's host ends its games is no house rule.
    plain = plain.with_no_end if rules.until_the_bell else plain
    count = len(rules.options_unlike(plain)) + len(_sets_changed(plain, rules))
    return rules.name or (fill(_RULES["changed"], preset=preset, count=count) if count else preset)


def summary(rules: Ruleset) -> str:
    """The preset and the first few things that differ from it, each in words that need no glossary."""
    plain, preset = _basis(rules)
    changes = [_as_it_stands(rules, name) for name in rules.options_unlike(plain)]
    changes += [_is(set_name(dice), worth(rules, dice)) for dice in _sets_changed(plain, rules)]
    lengths = accumulate(map(len, changes[:_MOST_IN_A_SUMMARY]))
    told = max(sum(length <= _LONGEST_SUMMARY for length in lengths), 1)
    if (more := len(changes) - told) > 0:
        changes[told:] = [fill(_RULES["more_changes"], count=more)]
    return " ".join([f"{preset}.", *changes])


def _is(what: Message | str, now: str) -> str:
    return fill(_RULES["is"], what=what, now=now)


def _as_it_stands(rules: Ruleset, name: str) -> str:
    said = sentence_for(rules, name) if rules.is_set(name) else str(_RULES.get(f"no_{name}", ""))
    return said or _is(OPTIONS[name].label, option_value(rules, name))


def _sets_changed(old: Ruleset, new: Ruleset) -> list[Dice]:
    return sorted({dice for dice, _ in set(old.own) ^ set(new.own)}, key=lambda dice: (len(dice), dice))


def goal(rules: Ruleset) -> str:
    return fill(_RULES["goal_target" if rules.has_target else f"goal_{rules.ends_by}"], **vars(rules))


def option_value(rules: Ruleset, name: str) -> str:
    value, choices = rules[name], OPTIONS[name].choices
    if rules.is_the_bell(name):
        return capital(fill(_RULES["goal_bell"]))
    if choices:
        return str(choices[value])
    return figure(int(value)) if value else fill(_RULES["not_played"])


def set_name(dice: Dice) -> str:
    if len(dice) == 1:
        return fill(_RULES["each"], face=dice[0])
    return capital(dice_name(dice))


def worth(rules: Ruleset, dice: Dice) -> str:
    """Of exactly these dice, if they are a combination."""
    value = worth_of(rules, dice)
    return fill(_RULES["wins"]) if value == WIN else figure(int(value)) if value else fill(_RULES["no_combination"])


def _row(rules: Ruleset, dice: Dice) -> ChartRow:
    return ChartRow(set_name(dice), dice, worth(rules, dice))


def _alike_rows(rules: Ruleset, count: int) -> list[ChartRow]:
    """The faces that are exceptions, and then one row for the rest."""
    whole_row = fill(_RULES["of_a_kind"], count=count)
    odd = [dice for dice in alike(count) if worth_of(rules, dice) != _as_its_row_says(rules, dice)]
    rest = [dice for dice in ((4,) * count, *alike(count)) if dice not in odd and usual_value(rules, dice)]
    if not rest:
        rows = [_row(rules, dice) for dice in odd if worth_of(rules, dice)]
        same = len(rows) == len(FACES) and len({row.worth for row in rows}) == 1
        return [_row(rules, (4,) * count)._replace(name=whole_row)] if same else rows
    name = fill(_RULES["other_alike"], count=count) if odd else whole_row
    times = count - 2 if rules.extra_dice == "add" else 2 ** (count - 3)
    points = worth(rules, rest[0]) if rules.extra_dice == "flat" else fill(_RULES["times_triple"], times=times)
    return [*(_row(rules, dice) for dice in odd), ChartRow(name, rest[0], points)]


def _as_its_row_says(rules: Ruleset, dice: Dice) -> int:
    """ "2× triple" is read off the triple's row, so it is untrue where that shows a split that beats the triple."""
    triple, shown = value_of(rules, dice[:3]), worth_of(rules, dice[:3])
    if rules.extra_dice == "flat" or triple == shown:
        return usual_value(rules, dice)
    return usual_value(rules, dice) * int(shown) // int(triple or 1)


def example_of(rules: Ruleset, option: str) -> Dice | None:
    """Dice that score just what this option says, if any do."""
    odd = set(exceptions(rules))
    return next((dice for dice in (EXAMPLES[option], *PATTERNS[option]) if dice not in odd), None)


def chart(rules: Ruleset, *, brief: bool = False) -> list[ChartRow]:
    """The singles, the triples, more alike, the other combinations, and then the exceptions to those.

    `brief` leaves out the mixed dice that only score more in parts, which can be added up from the other rows.
    """
    rows = [_row(rules, dice) for count in (1, 2, 3) for dice in alike(count) if worth_of(rules, dice)]
    for count in range(4, rules.dice + 1):
        rows += _alike_rows(rules, count)
    for option in EXAMPLES:
        if rules[option] and (example := example_of(rules, option)):
            rows.append(ChartRow(str(OPTIONS[option].label), example, option_value(rules, option)))
    odd = dict(rules.own) if brief else exceptions(rules)
    rows += [_row(rules, dice) for dice in odd if len(set(dice)) > 1]
    if bonuses := bonus_rolls(rules):
        rows.append(ChartRow(str(OPTIONS["no_score_bonus"].label), bonuses[0], figure(rules.no_score_bonus)))
    return rows


def plays_no_part(rules: Ruleset, name: str) -> bool:
    return {
        "target": not rules.has_target,
        "penalty_takes": not rules.has_penalty,
        "finish": not rules.has_target,
        "ties": rules.exact or rules.ends_by == "at_once",  # One player gets there, so only ending early can tie.
        "farkle_penalty": rules.penalty_takes != "points",
    }.get(name, False)


def presets_side_by_side() -> list[tuple[Option, list[str]]]:
    """Each option on which they differ, with its value in each preset."""

    def cell(rules: Ruleset, name: str) -> str:
        return option_value(rules, name) if rules[name] and not plays_no_part(rules, name) else "–"

    presets = [preset.rules for preset in PRESETS.values()]
    differing = [option for name, option in OPTIONS.items() if len({rules[name] for rules in presets}) > 1]
    return [(option, [cell(rules, option.name) for rules in presets]) for option in differing]


def sentence_for(rules: Ruleset, name: str) -> str:
    """What an option means under these rules, if it is on and that takes a sentence."""
    says = WORDS["rule"] | WORDS["every_farkle"] if rules.farkles_in_a_row == 1 else WORDS["rule"]
    template = says.get(f"{name}={rules.written(name)}") or (says.get(name) if rules[name] else None)
    return fill(template, **vars(rules)) if template and not plays_no_part(rules, name) else ""


def _sentences(rules: Ruleset, *, of_the_finish: bool) -> list[str]:
    names = [name for name, option in OPTIONS.items() if (option.group == GAME) == of_the_finish]
    return [said for name in names if (said := sentence_for(rules, name))]


def house_rules(rules: Ruleset) -> list[str]:
    """The table's other rules, which nothing enforces, come last."""
    return [*_sentences(rules, of_the_finish=False), *rules.other_rules]


def finish_rules(rules: Ruleset) -> list[str]:
    return _sentences(rules, of_the_finish=True)


def warnings(rules: Ruleset) -> list[str]:
    return [say(fact) for fact in conflicts.warnings(rules)]


def rule_changes(was: Ruleset, now: Ruleset) -> list[str]:
    """A sentence for each difference."""
    return list(_differences(was, now)) or [fill(_CHANGES["renamed"], now=title(now), was=title(was))]


def _differences(was: Ruleset, now: Ruleset) -> Iterator[str]:
    for name in now.options_unlike(was):
        label = OPTIONS[name].label
        yield fill(_CHANGES["option"], label=label, now=option_value(now, name), was=option_value(was, name))
    for dice in _sets_changed(was, now):
        yield fill(_CHANGES["option"], label=set_name(dice), now=worth(now, dice), was=worth(was, dice))
    yield from (fill(_CHANGES["added"], rule=rule) for rule in now.other_rules if rule not in was.other_rules)
    yield from (fill(_CHANGES["dropped"], rule=rule) for rule in was.other_rules if rule not in now.other_rules)
