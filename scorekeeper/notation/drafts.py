"""A ruleset as the editor's fields, and what was typed into them as a ruleset again.

Several fields can speak of one thing: doubling changes eighteen of the chart's figures. So a field counts only where it
differs from what the draft showed in it, and the fields are then drawn again from the result.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from scorekeeper.errors import Unreadable
from scorekeeper.notation.figures import packed, read_dice, read_points
from scorekeeper.notation.rulesets import (
    TOO_MANY_OWN_VALUES,
    conflicts_in_words,
    noting,
    read_own_value,
    with_changes,
    with_other_rules,
)
from scorekeeper.rules.dice import Dice, rising
from scorekeeper.rules.options import MAX_OWN_VALUES, OPTIONS, WIN, OwnValue, Ruleset, Value
from scorekeeper.rules.own_values import (
    ONE_SET,
    Fill,
    alike,
    exceptions,
    row_by_pattern,
    value_of,
    with_row,
    with_typed,
    within_the_full_set,
    without_own,
    worth_of,
)
from scorekeeper.rules.presets import PRESETS, Variant
from scorekeeper.rules.tens import in_hundreds, in_tens, scores_in_tens
from scorekeeper.words import setting_up as words
from scorekeeper.words.formats import fill

# The rules get bullets wherever they are shown. A dash before a figure may be its sign.
_BULLET = re.compile(r"^ *(?:[•*]|[-–](?! *\d)) +", re.MULTILINE)


@dataclass(frozen=True)
class Draft:
    """Rules that may not be playable yet. `unread` is the text of fields that could not be taken in, to show again."""

    rules: Ruleset
    problems: Mapping[str, str] = field(default_factory=dict)
    unread: Mapping[str, str] = field(default_factory=dict)
    notices: Mapping[str, str] = field(default_factory=dict)
    """By field: what its last edit did to a part of the chart that may be out of sight."""

    @property
    def rows(self) -> dict[int, list[Dice]]:
        """The part of the chart that always has its fields, by how many are alike."""
        return {count: alike(count) for count in (1, *range(3, self.rules.dice + 1))}

    @property
    def other_sets(self) -> list[Dice]:
        """Those with a figure that no other field shows."""
        shown = {dice for row in self.rows.values() for dice in row} | set(self.named_sets.values())
        return [dice for dice in exceptions(self.rules) if dice not in shown]

    @property
    def named_sets(self) -> dict[str, Dice]:
        """The options whose field is the figure of one set of dice."""
        return {name: dice for name, dice in ONE_SET.items() if len(dice) <= self.rules.dice}

    @property
    def sets(self) -> dict[str, Dice]:
        """Each set of dice that has a field, by the field's name."""
        return {packed(dice): dice for row in (*self.rows.values(), self.other_sets) for dice in row} | self.named_sets

    @property
    def variants(self) -> dict[str, Variant]:
        """In tens, those that name a figure would name the wrong one."""
        variants = enumerate(PRESETS[self.rules.preset].variants)
        fitting = [(place, each) for place, each in variants if OPTIONS[each.option].choices or not self.in_tens]
        return {f"variant{place}": each for place, each in fitting}

    @property
    def in_tens(self) -> bool:
        return scores_in_tens(self.rules)

    @cached_property
    def drawn(self) -> dict[str, str]:
        """The text that the rules put in each field."""
        rules = self.rules
        switches = {name: rules[each.option] == each.value for name, each in self.variants.items()}
        switches |= {"tens": self.in_tens, "ones_win": value_of(rules, (1,) * rules.dice) == WIN}
        return {
            **{name: "" if rules.written(name) == "0" else rules.written(name) for name in OPTIONS},
            **{name: str(worth_of(rules, dice) or "") for name, dice in self.sets.items()},
            **{name: "yes" if on else "no" for name, on in switches.items()},
            "other_rules": "\n".join(rules.other_rules),
        }

    def shown(self, name: str) -> str:
        return self.unread.get(name, self.drawn.get(name, ""))


def with_options(rules: Ruleset, sent: Mapping[str, str]) -> Draft:
    """Set the options that were sent, and nothing else. An emptied one is not played."""
    changed, problems = with_changes(rules, {name: sent[name].strip() or "0" for name in OPTIONS if name in sent})
    return Draft(changed, conflicts_in_words(changed) | problems, {name: sent[name] for name in problems})


def edit(start: Ruleset, sent: Mapping[str, str]) -> Draft:
    """Take in the editor's fields, which were drawn from `start`."""
    editing = _Editing(start, sent)
    editing.take_options()
    editing.take_values()
    editing.take_patterns()
    editing.take_new_set()
    editing.take_scale()
    editing.take_other_rules()
    return editing.result()


class _Editing:
    def __init__(self, start: Ruleset, sent: Mapping[str, str]) -> None:
        self.start, self.rules, self.sent = Draft(start), start, sent
        drawn = self.start.drawn
        texts = {name: "\n".join(sent[name].strip().splitlines()) for name in drawn if name in sent}
        self.changed = {name: text for name, text in texts.items() if text != drawn[name]}
        self.problems: dict[str, str] = {}
        self.notices: dict[str, str] = {}
        # Where several fields make one edit, all of them keep their text if it is refused.
        self.sent_with: dict[str, tuple[str, ...]] = {}

    def take_options(self) -> None:
        start, sets = self.start.rules, self.start.sets
        typed = {name: text or "0" for name, text in self.changed.items() if name in OPTIONS and name not in sets}
        asked, self.problems = with_changes(self._with_variants(), typed)
        self.rules = within_the_full_set(asked) if asked.dice != start.dice else asked
        if asked.dice < start.dice:
            self.notices["dice"] = words.what_cannot_be_rolled(asked, self.rules)
        if asked.dice > start.dice:
            self.notices["dice"] = words.what_could_be_added(self.rules, start.dice)
        if asked.extra_dice != start.extra_dice:
            self.notices["extra_dice"] = words.what_still_stands(self.rules)

    def _with_variants(self) -> Ruleset:
        preset = PRESETS[self.rules.preset].rules
        switched = [(each, self.changed[name]) for name, each in self.start.variants.items() if name in self.changed]
        off: dict[str, Value] = {each.option: each.off(preset) for each, text in switched if text != "yes"}
        values: dict[str, Any] = off | {each.option: each.value for each, text in switched if text == "yes"}
        return replace(self.rules, **values)

    def take_values(self) -> None:
        sets = self.start.sets
        values: dict[Dice, OwnValue] = {}
        for name in sets.keys() & self.changed.keys():
            with noting(self.problems, name):
                values[sets[name]] = read_own_value(self.changed[name] or "0")
        ones = (1,) * self.rules.dice
        if self.changed.get("ones_win") == "yes":
            values[ones] = WIN
        elif "ones_win" in self.changed:
            self.rules = without_own(self.rules, ones)
        if values:
            with noting(self.problems, "own"):
                self._give(values)
        if removed := sets.get(self.sent.get("remove", "")):
            self.rules = without_own(self.rules, removed)
            self.problems.pop(packed(removed), None)

    def take_patterns(self) -> None:
        for count in range(4, self.rules.dice + 1):
            chosen, number = f"pattern{count}", f"number{count}"
            if self.sent.get(chosen) not in list(Fill):
                continue
            pattern = Fill(self.sent[chosen])
            self.sent_with[number] = (chosen,)
            with noting(self.problems, number):
                by = read_points(self.sent.get(number, "")) if pattern.takes_a_number else 0
                row = row_by_pattern(self.rules, count, pattern, by)
                self._accept(with_row(self.rules, {dice: read_own_value(str(value)) for dice, value in row.items()}))

    def take_new_set(self) -> None:
        faces, points, wins = (self.sent.get(name, "").strip() for name in ("new_dice", "new_points", "new_wins"))
        if not (faces or points or wins == "yes"):
            return
        self.sent_with |= {"new_dice": ("new_points", "new_wins"), "new_points": ("new_dice", "new_wins")}
        with noting(self.problems, "new_dice"):
            dice = rising(read_dice(faces))
            if len(dice) > self.rules.dice:
                raise Unreadable(fill(words.TOO_MANY_DICE, count=len(dice), full_set=self.rules.dice))
            with noting(self.problems, "new_points"):
                self._give({dice: WIN if wins == "yes" else read_own_value(points)})
                self.notices["new_points"] = words.added(self.rules, dice)

    def _give(self, values: Mapping[Dice, OwnValue]) -> None:
        self._accept(with_typed(self.rules, values))

    def _accept(self, rules: Ruleset) -> None:
        if len(rules.own) > MAX_OWN_VALUES:
            raise Unreadable(TOO_MANY_OWN_VALUES)
        self.rules = rules

    def take_scale(self) -> None:
        """Last of the figures, since the others were typed in the scale that was on show."""
        if "tens" not in self.changed:
            return
        there, back = (in_hundreds, in_tens) if self.start.in_tens else (in_tens, in_hundreds)
        before = self.rules
        with noting(self.problems, "own"):
            self._accept(there(before))
            if back(self.rules) != before:
                self.notices["tens"] = words.ROUNDED

    def take_other_rules(self) -> None:
        if "other_rules" in self.changed:
            with noting(self.problems, "other_rules"):
                self.rules = with_other_rules(self.rules, _BULLET.sub("", self.changed["other_rules"]).splitlines())

    def result(self) -> Draft:
        start = self.start.rules
        rules = start if self.rules.unnamed == start.unnamed else self.rules.unnamed
        refused = [each for name in self.problems for each in (name, *self.sent_with.get(name, ()))]
        unread = {name: self.sent[name] for name in refused if name in self.sent}
        return Draft(rules, conflicts_in_words(rules) | self.problems, unread, self.notices)
