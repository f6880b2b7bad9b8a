"""What can go wrong. Every message is written for a player, and each edge catches the base class once."""


class ScorekeeperError(Exception):
    """A refusal. `field` names the form field or option at fault, and `line` the line of a game file."""

    def __init__(self, message: str, *, field: str = "", line: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.line = line

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


class Unreadable(ScorekeeperError):
    """The input makes no sense, or passes a limit."""


class Illegal(ScorekeeperError):
    """The input makes sense, and the rules forbid it."""


class Unavailable(ScorekeeperError):
    """Nothing is wrong with the input, but this computer cannot do the job just now."""
