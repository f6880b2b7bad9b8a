"""What can go wrong. Each edge catches the base class once, and puts it in words with `words.sentences.explain`."""

from scorekeeper.facts import Fact
from scorekeeper.language import Message


class ScorekeeperError(Exception):
    """A refusal. The engine gives its cause as a fact; the rest write a message for a player.

    `field` names the form field or option at fault, and `line` the line of a game file.
    """

    def __init__(self, cause: Fact | Message | str, *, field: str = "", line: int = 0) -> None:
        super().__init__(cause)
        self.cause = cause
        self.field = field
        self.line = line

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}" if self.line else str(self.cause)


class Unreadable(ScorekeeperError):
    """The input makes no sense, or passes a limit."""


class Illegal(ScorekeeperError):
    """The input makes sense, and the rules forbid it."""

    cause: Fact


class Unavailable(ScorekeeperError):
    """Nothing is wrong with the input, but this computer cannot do the job just now."""


class Stale(ScorekeeperError):
    """The entry follows one that is no longer the latest."""


class Erased(ScorekeeperError):
    def __init__(self) -> None:
        super().__init__(Message("This game was deleted for good."))
