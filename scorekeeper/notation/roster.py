"""Who a name in a game file stands for."""

import re
import unicodedata
from collections.abc import Iterable

from scorekeeper.errors import Unreadable
from scorekeeper.facts import Fact
from scorekeeper.game.players import name_key
from scorekeeper.game.steps import Joins, PlayOn, Step
from scorekeeper.notation.names import check_room_for, clean_name
from scorekeeper.rules.refusals import Refused

_AND = re.compile(r"(?:^| )(?:and|&) ", re.IGNORECASE)
_NUMBERED = re.compile(r"@+(\d{1,2})")


class Roster:
    """Either kind of apostrophe finds a player, unless the file seats both O’Neil and O'Neil: then they are two."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self.names: list[str] = []
        self._by_spelling: dict[str, str] = {}
        self._by_key: dict[str, str] = {}
        self._gone: set[str] = set()
        for name in names:
            self.seat(name)

    def seat(self, name: str) -> None:
        if _spelling(name) in self._by_spelling:
            raise Unreadable(Fact(Refused.NAME_TAKEN, name=name))
        self.names.append(name)
        check_room_for(len(self.names))
        self._by_spelling[_spelling(name)] = name
        self._by_key.setdefault(name_key(name), name)

    def knows(self, name: str) -> bool:
        return name_key(name) in self._by_key

    def find(self, name: str) -> str:
        """As the game spells it. @2 is the second player named in the file. A stranger is left to the rules."""
        if self.knows(name):
            return self._by_spelling.get(_spelling(name)) or self._by_key[name_key(name)]
        numbered = _NUMBERED.fullmatch(name)
        return self.names[int(numbered[1]) - 1] if numbered and 0 < int(numbered[1]) <= len(self.names) else name

    def spelled(self, step: Step) -> Step:
        """With any names in it as the game spells them."""
        if isinstance(step, PlayOn):
            return PlayOn(tuple(name for text in step.players for name in self._find_each(text)))
        return Joins(self.find(step.after)) if isinstance(step, Joins) else step

    def _find_each(self, text: str) -> list[str]:
        """People write "Ann and Bo." too."""
        for names in ([text], _AND.split(text), _AND.split(text.removesuffix("."))):
            found = [self.find(clean_name(name)) for name in names if name]
            if found and all(map(self.knows, found)):
                return found
        return [clean_name(text)]

    def leave(self, name: str) -> None:
        self._gone.add(name)

    def join(self, name: str) -> str:
        if _spelling(name) in self._by_spelling or self.find(name) in self._gone:
            name = self.find(name)
            self._gone.discard(name)
        else:
            self.seat(name)
        return name


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
