"""What was typed into a form, and what is wrong with it, field by field."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from flask import request
from werkzeug.exceptions import TooManyRequests

from scorekeeper.errors import ScorekeeperError, Unavailable
from scorekeeper.store.games import Stale


def status_of(error: ScorekeeperError) -> int:
    return 409 if isinstance(error, Stale) else 503 if isinstance(error, Unavailable) else 400


class Form:
    """Errors that belong to no field are under ""."""

    def __init__(self, defaults: Mapping[str, str] | None = None) -> None:
        given = request.form if request.method == "POST" else request.args
        # A ticked box follows the hidden field that says "no" for it, so the last value counts.
        self.values = {**(defaults or {}), **{name: values[-1] for name, values in given.lists()}}
        self.errors: dict[str, str] = {}
        self.status = 200

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    def fail(self, field: str, message: str, status: int = 400) -> None:
        self.errors.setdefault(field, message)
        self.status = status

    @contextmanager
    def checking(self, field: str = "") -> Iterator[None]:
        """Put a refusal in this block beside `field`, and carry on after the block."""
        try:
            yield
        except Stale as error:
            self.fail("", f"{error} Nothing was changed. Check it, then send it again.", status_of(error))
        except Unavailable as error:
            self.fail("", f"{error} What you typed is still here, to send again.", status_of(error))
        except TooManyRequests as error:
            self.fail("", error.description or "", 429)
        except ScorekeeperError as error:
            self.fail(error.field or field, str(error))
