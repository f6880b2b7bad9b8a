"""What the editor's page may ask about the rules that are being set up."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from scorekeeper.game.players import name_key
from scorekeeper.notation.drafts import Draft
from scorekeeper.notation.figures import packed
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.rules.options import OPTIONS, Ruleset
from scorekeeper.words import setting_up
from scorekeeper.words.rules import set_name, title


@dataclass(frozen=True)
class Editor:
    draft: Draft

    words = setting_up
    field_for = staticmethod(packed)
    set_name = staticmethod(set_name)

    def query(self, name: str) -> str:
        """What opens the editor just as it is now, mistakes and all."""
        draft = self.draft
        fields = {"draft": write_rules(draft.rules), **draft.unread} if draft.problems else {}
        return urlencode((fields or {"rules": write_rules(draft.rules)}) | ({"name": name} if name else {}))

    def label(self, field: str) -> str:
        """A field's name, for the list of what is wrong."""
        if field in self.draft.sets and field not in OPTIONS:
            return set_name(self.draft.sets[field])
        if field in setting_up.QUESTIONS:
            return setting_up.QUESTIONS[field].text
        return OPTIONS[field].label if field in OPTIONS else setting_up.PLACES.get(field, setting_up.PLACES["own"])

    def standing(self, name: str, saved: Mapping[str, Ruleset]) -> str:
        """What the main button will play by, and what it will do to a ruleset saved under `name`."""
        rules = self.draft.rules
        old = next((each for each in saved.values() if name_key(each.name) == name_key(name)), None)
        return setting_up.standing(title(rules), name, old.unnamed != rules.unnamed if old else None)
