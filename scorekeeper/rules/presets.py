"""The rulesets that people know by name, and the variants that their players know."""

from dataclasses import dataclass
from typing import Any

from scorekeeper.language import Message
from scorekeeper.rules.options import Ruleset, Value


@dataclass(frozen=True)
class Variant:
    label: Message
    option: str
    value: Value


@dataclass(frozen=True)
class Preset:
    rules: Ruleset
    title: Message
    summary: Message
    origin: Message
    variants: tuple[Variant, ...]


_OPENING = Variant(Message("500 to get on the board"), "opening", 500)
_DOUBLING = Variant(Message("Doubling"), "extra_dice", "double")
_USUAL = (
    _OPENING,
    Variant(Message("1,000 to get on the board"), "opening", 1000),
    _DOUBLING,
    Variant(Message("Piggybacking"), "piggyback", "anyone"),
    Variant(Message("Three farkles cost 500"), "farkle_penalty", 500),
    Variant(Message("Exact finish"), "finish", "exact_give"),
    Variant(Message("Quick game to 5,000"), "target", 5000),
)
_TEN_THOUSAND = (
    Variant(Message("Three pairs for 500"), "three_pairs", 500),
    _DOUBLING,
    _OPENING,
    Variant(Message("Exact finish"), "finish", "exact_subtract"),
    Variant(Message("Must roll after a triple"), "roll_after_triple", True),
    Variant(Message("Must roll hot dice"), "roll_hot_dice", True),
    Variant(Message("Carry on after a farkle"), "carry_on_farkle", True),
    Variant(Message("Three farkles cost 1,000"), "farkle_penalty", 1000),
)


def _preset(name: str, title: str, summary: str, origin: str, variants: tuple[Variant, ...], **options: Any) -> Preset:
    return Preset(
        Ruleset(name, **options),
        Message(title, "preset"),
        Message(summary, "preset"),
        Message(origin, "preset"),
        variants,
    )


PRESETS = {
    preset.rules.preset: preset
    for preset in (
        _preset(
            "traditional",
            "Traditional",
            "Three 1s are 1,000 and a straight is 2,500.",
            "The table in Wikipedia’s Farkle article",
            _USUAL,
        ),
        _preset(
            "boxed",
            "Boxed",
            "As on the card in the box: three 1s are 300.",
            "The boxed game’s card",
            _USUAL,
            three_ones=300,
            straight=1500,
            four_and_pair=1500,
            two_triplets=2500,
            opening=500,
        ),
        _preset(
            "ten-thousand",
            "Ten Thousand",
            "Only 1s, 5s, triples and straights. First there wins.",
            "Adam Forster’s 10,000 (2005)",
            _TEN_THOUSAND,
            finish="at_once",
            extra_dice="none",
            straight=1500,
            three_pairs=0,
        ),
        _preset(
            "five-dice",
            "Five Dice",
            "Five dice, so no straights or pairs.",
            "The traditional table, for five dice",
            _USUAL,
            dice=5,
            straight=0,
            three_pairs=0,
        ),
        _preset(
            "zilch",
            "Zilch",
            "Doubling, banks of 300 or more, and six dice always score.",
            "The online game Zilch",
            (),
            extra_dice="double",
            straight=1500,
            four_and_pair=1500,
            no_score_bonus=500,
            minimum_bank=300,
            farkle_penalty=500,
        ),
        _preset(
            "kingdom-come",
            "Kingdom Come",
            "A short race, with doubling and five-dice straights.",
            "The dice game in Kingdom Come: Deliverance, with fair dice",
            (),
            target=4000,
            finish="at_once",
            extra_dice="double",
            straight=1500,
            low_straight=500,
            high_straight=750,
            three_pairs=0,
        ),
        _preset(
            "ten-rounds",
            "Ten Rounds",
            "Ten turns each, banks of 300 or more, and the highest total wins.",
            "The Farkle once played on Facebook",
            (),
            rounds=10,
            extra_dice="add",
            straight=1500,
            three_pairs=750,
            minimum_bank=300,
            farkle_penalty=500,
        ),
        _preset(
            "dix-mille",
            "Dix Mille",
            "Finish on exactly 10,000, and knock back whoever you land on.",
            "Scorekeeper’s own blend of several French tables",
            (),
            finish="exact_lose",
            extra_dice="double",
            straight=1500,
            three_pairs=0,
            opening=500,
            knock_back=True,
            penalty_takes="last_bank",
        ),
    )
}


def changed_options(rules: Ruleset) -> list[str]:
    return rules.options_unlike(PRESETS[rules.preset].rules)
