"""Every option, declared once. The editor, the game file, the printed rules and the reference all read this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Final, Literal

from scorekeeper.language import Message, messages
from scorekeeper.rules.dice import Dice

Value = int | str | bool
OwnValue = int | Literal["win"]
Solver = Literal["modelled", "elsewhere", "left_out"]

WIN: Final = "win"
BELL: Final = "bell"
"""Written in place of a number of rounds, for a game that goes on until time is called."""
STEP = 5
"""Every scoring value is a multiple of this."""
MAX_POINTS = 100_000
MAX_TARGET = 9_999_950
MAX_OWN_VALUES = 100
GAME, SCORING, TURN = GROUPS = (Message("The game"), Message("What scores"), Message("A turn"))
_YES_NO = messages("choice", {False: "No", True: "Yes"})


@dataclass(frozen=True)
class Option:
    """`help` explains it to somebody who has never heard its label, with an example where one fits.

    `solver` says whether best play is worked out with this option: it is `modelled`; it acts `elsewhere` than on
    what a fresh turn is worth; or it is `left_out`, and the odds then say so whenever it is on.
    """

    name: str
    default: Value
    group: Message
    label: Message
    help: Message
    solver: Solver
    kind: Literal["points", "count", "choice"] = "points"
    choices: Mapping[Value, Message] | None = None
    least: int = 0
    most: int = MAX_POINTS

    def write(self, value: Value) -> str:
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)

    @property
    def written_choices(self) -> list[tuple[str, str]]:
        return [(self.write(value), str(label)) for value, label in (self.choices or {}).items()]


def _option(default: Value, group: Message, label: str, help: str, *, solver: Solver, **more: Any) -> Any:
    if isinstance(default, bool):
        more["choices"] = _YES_NO
    if "choices" in more:
        more["kind"] = "choice"
    worded = {"label": Message(label, "option"), "help": Message(help, "option")}
    declared = {"default": default, "group": group, "solver": solver, **worded, **more}
    return field(default=default, metadata=declared)


@dataclass(frozen=True)
class Ruleset:
    """A preset plus any changed options. Code tests the options, never the preset's name.

    A new option's default must leave play as it was, since stored games do not mention it.
    """

    preset: str = "traditional"
    own: tuple[tuple[Dice, OwnValue], ...] = ()
    """Sets of dice with a value of their own, each in rising order, smallest set first."""
    name: str = ""
    """What it was saved as."""
    other_rules: tuple[str, ...] = ()
    """Shown and printed, but not enforced."""
    until_the_bell: bool = False
    """The game has no target and no set rounds, so only the table ends it."""

    dice: int = _option(
        6,
        GAME,
        "Dice",
        "How many dice make the full set.",
        choices=messages("choice", {5: "5", 6: "6", 7: "7"}),
        solver="modelled",
    )
    target: int = _option(
        10000, GAME, "Target", "The total that you play to.", least=STEP, most=MAX_TARGET, solver="elsewhere"
    )
    finish: str = _option(
        "last_turn",
        GAME,
        "Finish",
        "What happens when a bank reaches the target.",
        choices=messages(
            "choice",
            {
                "last_turn": "Everyone else gets one last turn",
                "beat_the_leader": "Play on until nobody beats the leader",
                "end_of_round": "Finish the round",
                "at_once": "First there wins at once",
                "exact_lose": "Exact, or lose the turn",
                "exact_give": "Exact, or give the points away",
                "exact_subtract": "Exact, or count back down",
            },
        ),
        solver="elsewhere",
    )
    rounds: int = _option(
        0,
        GAME,
        "Rounds",
        "With 10, everyone has ten turns and the highest total wins. With 0, you play to the target.",
        kind="count",
        most=100,
        solver="elsewhere",
    )
    ties: str = _option(
        "first",
        GAME,
        "Ties",
        "Ann and Bo both end on 10,200. Who wins?",
        choices=messages(
            "choice", {"first": "Whoever got there first", "shared": "They all win", "play_on": "They play on"}
        ),
        solver="elsewhere",
    )

    three_ones: int = _option(1000, SCORING, "Three 1s", "Other triples are 100 times the face.", solver="modelled")
    extra_dice: str = _option(
        "flat",
        SCORING,
        "Four or more alike",
        "What a fourth, fifth or sixth matching die does to a triple. Doubling makes 4 4 4 4 worth 800.",
        choices=messages(
            "choice",
            {"none": "Nothing extra", "flat": "Fixed values", "add": "Each adds the triple", "double": "Doubling"},
        ),
        solver="modelled",
    )
    four_of_a_kind: int = _option(1000, SCORING, "Four of a kind", "Used with fixed values only.", solver="modelled")
    five_of_a_kind: int = _option(2000, SCORING, "Five of a kind", "Used with fixed values only.", solver="modelled")
    six_of_a_kind: int = _option(
        3000, SCORING, "Six of a kind", "Used with fixed values only. Seven score the same.", solver="modelled"
    )
    straight: int = _option(2500, SCORING, "Straight", "1 2 3 4 5 6 in one roll.", solver="modelled")
    low_straight: int = _option(0, SCORING, "Low straight", "1 2 3 4 5 in one roll.", solver="modelled")
    high_straight: int = _option(0, SCORING, "High straight", "2 3 4 5 6 in one roll.", solver="modelled")
    three_pairs: int = _option(
        1500, SCORING, "Three pairs", "Three different faces, such as 2 2 3 3 4 4.", solver="modelled"
    )
    four_and_pair: int = _option(
        0,
        SCORING,
        "Four and a pair",
        "Such as 2 2 2 2 3 3. If you count that as three pairs, give it the same value.",
        solver="modelled",
    )
    two_triplets: int = _option(
        0, SCORING, "Two triplets", "Two different faces, such as 2 2 2 3 3 3.", solver="modelled"
    )
    full_house: int = _option(0, SCORING, "Full house", "Three of one face and two of another.", solver="modelled")
    no_score_bonus: int = _option(
        0,
        SCORING,
        "No-score bonus",
        "A roll of all the dice with nothing to score, such as 2 2 3 4 6 6, is worth this, and you may roll again.",
        solver="modelled",
    )
    add_to_triple: bool = _option(
        False,
        SCORING,
        "Add to an earlier triple",
        "After keeping 4 4 4, a 4 in a later roll makes it four of a kind.",
        solver="modelled",
    )
    split_own_values: bool = _option(
        False,
        SCORING,
        "Split own values",
        "Six 6s with an own value of 900 still score 1,200, as two triples. It keeps an older game’s totals.",
        solver="modelled",
    )

    keep_all: bool = _option(
        False, TURN, "Keep every scoring die", "From 1 1 5 2 3 4 you must keep 1 1 5.", solver="modelled"
    )
    opening: int = _option(0, TURN, "Opening", "What a first bank needs to get on the board.", solver="modelled")
    minimum_bank: int = _option(
        0,
        TURN,
        "Minimum bank",
        "The least you can stop with, on any turn. With 300, you must roll on from 250.",
        solver="modelled",
    )
    farkle_penalty: int = _option(
        0,
        TURN,
        "Farkle penalty",
        "With 500, too many farkles (rolls that score nothing) in a row cost you 500.",
        solver="modelled",
    )
    farkles_in_a_row: int = _option(
        3,
        TURN,
        "Farkles in a row",
        "With 3, the penalty comes on your third farkle in a row.",
        kind="count",
        least=1,
        most=6,
        solver="modelled",
    )
    penalty_takes: str = _option(
        "points",
        TURN,
        "The penalty takes",
        "On 2,000 after banking 350, you lose the penalty’s points, that 350, or all 2,000.",
        choices=messages("choice", {"points": "Points", "last_bank": "The last bank", "everything": "Everything"}),
        solver="left_out",
    )
    knock_back: bool = _option(
        False,
        TURN,
        "Knock-back",
        "Land on Bo’s total of 3,200 exactly, and Bo loses his last bank.",
        solver="left_out",
    )
    negative_totals: bool = _option(
        True,
        TURN,
        "Totals can go below 0",
        "On 200, a penalty of 500 leaves you on −300. Otherwise it leaves you on 0.",
        solver="modelled",
    )
    roll_hot_dice: bool = _option(
        False,
        TURN,
        "Must roll hot dice",
        "When every die has scored, as in 1 1 1 5 5 5, you must roll them all again.",
        solver="modelled",
    )
    roll_after_triple: bool = _option(
        False,
        TURN,
        "Must roll after a triple",
        "Keep 4 4 4, or more alike, and you must roll again before you can stop.",
        solver="modelled",
    )
    roll_after_five: bool = _option(
        False,
        TURN,
        "Must roll after a lone 5",
        "Keep just one 5, and you must roll again before you can stop.",
        solver="modelled",
    )
    piggyback: str = _option(
        "no",
        TURN,
        "Piggybacking",
        "Ann stops on 600 with two dice left. Bo may start from 600 by rolling those two.",
        choices=messages("choice", {"no": "No", "anyone": "Anyone", "on_board": "Once on the board"}),
        solver="elsewhere",
    )
    carry_on_farkle: bool = _option(
        False,
        TURN,
        "Carry on after a farkle",
        "Ann loses 600 on a roll of two dice. Bo must start from 600 with two dice.",
        solver="elsewhere",
    )

    @property
    def ends_by(self) -> str:
        """The finish in force. With fixed rounds or the bell, the target and `finish` play no part."""
        return BELL if self.until_the_bell else "rounds" if self.rounds else self.finish

    @property
    def has_target(self) -> bool:
        return self.ends_by == self.finish

    @property
    def with_no_end(self) -> "Ruleset":
        return replace(self, rounds=0, until_the_bell=True)

    @property
    def exact(self) -> bool:
        return self.ends_by.startswith("exact")

    @property
    def overshoot_ends_turn(self) -> bool:
        return self.ends_by in ("exact_lose", "exact_give")

    @property
    def has_penalty(self) -> bool:
        return self.penalty_takes != "points" or self.farkle_penalty > 0

    @property
    def allows_taking_over(self) -> bool:
        """Whether a turn can begin with the last player's running total and dice."""
        return self.piggyback != "no" or self.carry_on_farkle

    @property
    def unnamed(self) -> "Ruleset":
        """For comparing: the same rules are the same whatever they were saved as."""
        return replace(self, name="")

    @property
    def for_a_new_game(self) -> "Ruleset":
        """Splitting own values is for the games that were played that way, and is not handed on."""
        return replace(self, split_own_values=False)

    @property
    def left_out_by_solver(self) -> list[Option]:
        return [each for each in OPTIONS.values() if each.solver == "left_out" and self.is_set(each.name)]

    def options_unlike(self, other: "Ruleset") -> list[str]:
        bell_differs = self.until_the_bell != other.until_the_bell
        return [name for name in OPTIONS if self[name] != other[name] or (bell_differs and name == "rounds")]

    def is_set(self, name: str) -> bool:
        """Whether this option differs from its default."""
        return self[name] != OPTIONS[name].default or self.is_the_bell(name)

    def is_the_bell(self, name: str) -> bool:
        """Whether this option stands for the bell, and not for its figure."""
        return name == "rounds" and self.until_the_bell

    def written(self, name: str) -> str:
        return BELL if self.is_the_bell(name) else OPTIONS[name].write(self[name])

    def __getitem__(self, name: str) -> Value:
        value: Value = getattr(self, name)
        return value


OPTIONS = {each.name: Option(each.name, **each.metadata) for each in fields(Ruleset) if each.metadata}
