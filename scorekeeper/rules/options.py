"""Every option, declared once. The editor, the game file, the printed rules and the reference all read this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from scorekeeper.errors import Unreadable
from scorekeeper.rules.words import UNIT, figure, read_points, unknown

Value = int | str | bool

MAX_POINTS = 100_000
MAX_TARGET = 9_999_950
GAME, SCORING, TURN = GROUPS = ("The game", "What scores", "A turn")
_YES_NO: dict[Value, str] = {False: "No", True: "Yes"}
_ALSO_SPELT = {"true": "yes", "on": "yes", "false": "no", "off": "no"}


@dataclass(frozen=True)
class Option:
    """One option. It holds points unless it has `choices`.

    `says` is the house rule as a sentence: by value, or one that holds whenever the option is on.
    """

    name: str
    group: str
    label: str
    help: str
    choices: Mapping[Value, str] | None = None
    says: Mapping[Value, str] | str = ""
    least: int = 0
    most: int = MAX_POINTS

    def write(self, value: Value) -> str:
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)

    @property
    def written_choices(self) -> list[tuple[str, str]]:
        return [(self.write(value), label) for value, label in (self.choices or {}).items()]

    def show(self, value: Value) -> str:
        if self.choices:
            return self.choices[value]
        return figure(int(value)) if value else "Not played"

    def read(self, text: str) -> Value:
        try:
            return self._read_choice(text, self.choices) if self.choices else self._read_points(text)
        except Unreadable as error:
            raise Unreadable(error.message, field=self.name) from None

    def _read_choice(self, text: str, choices: Mapping[Value, str]) -> Value:
        spellings = {self.write(value): value for value in choices}
        word = "_".join(text.casefold().replace("-", " ").split())
        word = _ALSO_SPELT.get(word, word)
        if word not in spellings:
            raise Unreadable(unknown(text, "one of its choices", spellings))
        return spellings[word]

    def _read_points(self, text: str) -> int:
        points = read_points(text)
        if not self.least <= points <= self.most:
            raise Unreadable(f"Use a number from {figure(self.least)} to {figure(self.most)}.")
        if points % UNIT:
            lower = points - points % UNIT
            raise Unreadable(
                f"{figure(points)} is not a multiple of 50. Try {figure(lower)} or {figure(lower + UNIT)}."
            )
        return points


def _option(default: Value, group: str, label: str, help: str, **more: Any) -> Any:
    if isinstance(default, bool):
        more["choices"] = _YES_NO
    return field(default=default, metadata={"group": group, "label": label, "help": help, **more})


@dataclass(frozen=True)
class Ruleset:
    """A preset plus any changed options. Code tests the options, never the preset's name.

    A new option's default must leave play as it was, since stored games do not mention it.
    """

    preset: str = "traditional"

    dice: int = _option(6, GAME, "Dice", "How many dice make the full set.", choices={5: "5", 6: "6", 7: "7"})
    target: int = _option(10000, GAME, "Target", "The total that brings on the finish.", least=UNIT, most=MAX_TARGET)
    finish: str = _option(
        "last_turn",
        GAME,
        "Finish",
        "What happens when a bank reaches the target.",
        choices={
            "last_turn": "One last turn each",
            "beat_the_leader": "Beat the leader",
            "end_of_round": "Finish the round",
            "at_once": "First there wins",
            "exact_lose": "Exact, or lose the turn",
            "exact_give": "Exact, or give the points away",
            "exact_subtract": "Exact, or count back down",
        },
        says={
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
    )
    ties: str = _option(
        "first",
        GAME,
        "Ties",
        "Who wins when the highest totals are level.",
        choices={"first": "First to get there", "shared": "They all win"},
        says={"first": "A tie goes to whoever got to that total first.", "shared": "A tie is a shared win."},
    )

    three_ones: int = _option(1000, SCORING, "Three 1s", "Other triples are 100 times the face.")
    extra_dice: str = _option(
        "flat",
        SCORING,
        "Four or more alike",
        "What a fourth, fifth or sixth matching die does to a triple.",
        choices={"none": "Nothing extra", "flat": "Fixed values", "add": "Each adds the triple", "double": "Doubling"},
    )
    four_of_a_kind: int = _option(1000, SCORING, "Four of a kind", "Used with fixed values only.")
    five_of_a_kind: int = _option(2000, SCORING, "Five of a kind", "Used with fixed values only.")
    six_of_a_kind: int = _option(3000, SCORING, "Six of a kind", "Used with fixed values only. Seven score the same.")
    straight: int = _option(2500, SCORING, "Straight", "1 2 3 4 5 6 in one roll.")
    low_straight: int = _option(0, SCORING, "Low straight", "1 2 3 4 5 in one roll.")
    high_straight: int = _option(0, SCORING, "High straight", "2 3 4 5 6 in one roll.")
    three_pairs: int = _option(1500, SCORING, "Three pairs", "Three different faces, such as 2 2 3 3 4 4.")
    four_and_pair: int = _option(
        0, SCORING, "Four and a pair", "Such as 2 2 2 2 3 3. If you count that as three pairs, give it the same value."
    )
    two_triplets: int = _option(0, SCORING, "Two triplets", "Two different faces, such as 2 2 2 3 3 3.")
    full_house: int = _option(0, SCORING, "Full house", "Three of one face and two of another.")
    no_score_bonus: int = _option(
        0, SCORING, "No-score bonus", "A roll of the full set with nothing else to score is worth this, as hot dice."
    )

    opening: int = _option(
        0,
        TURN,
        "Opening",
        "What a first bank needs to get on the board.",
        says="Your first bank must be {opening} or more. It puts you on the board for good.",
    )
    minimum_bank: int = _option(
        0, TURN, "Minimum bank", "What every bank needs.", says="Every bank must be {minimum_bank} or more."
    )
    farkle_penalty: int = _option(
        0,
        TURN,
        "Three-farkle penalty",
        "What the third farkle in a row costs.",
        says="Your third farkle in a row costs {farkle_penalty}.",
    )
    negative_totals: bool = _option(
        True, TURN, "Totals can go below 0", "Otherwise a total stops at 0.", says={False: "A total stops at 0."}
    )
    roll_hot_dice: bool = _option(
        False, TURN, "Must roll hot dice", "No banking straight after hot dice.", says="You must roll hot dice."
    )
    roll_after_triple: bool = _option(
        False,
        TURN,
        "Must roll after a triple",
        "No banking straight after keeping three or more alike.",
        says="You must roll again after keeping three or more alike.",
    )
    piggyback: str = _option(
        "no",
        TURN,
        "Piggybacking",
        "After a bank, the next player may take over that running total and the dice left.",
        choices={"no": "No", "anyone": "Anyone", "on_board": "Once on the board"},
        says={
            "anyone": "After a bank, the next player may piggyback: take over that running total and the dice left. "
            "The banker keeps their points.",
            "on_board": "After a bank, a next player who is on the board may piggyback: "
            "take over that running total and the dice left. The banker keeps their points.",
        },
    )
    carry_on_farkle: bool = _option(
        False,
        TURN,
        "Carry on after a farkle",
        "The next player must start with the lost running total and the dice that farkled.",
        says="After a farkle, the next player must carry on with the lost running total and as many dice as farkled.",
    )

    @property
    def exact(self) -> bool:
        return self.finish.startswith("exact")

    @property
    def overshoot_ends_turn(self) -> bool:
        return self.finish in ("exact_lose", "exact_give")

    def __getitem__(self, name: str) -> Value:
        value: Value = getattr(self, name)
        return value


OPTIONS = {each.name: Option(each.name, **each.metadata) for each in fields(Ruleset) if each.metadata}
