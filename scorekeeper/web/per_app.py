"""What one running app owns. Each feature declares its own stores and workers, so nothing here knows of them."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from flask import Flask, current_app

from scorekeeper.db.database import Database
from scorekeeper.web.address import Address

T = TypeVar("T")

# In the order of their imports, so each is made after any that it needs.
_DECLARED: list["PerApp[Any]"] = []


class PerApp(Generic[T]):
    """Something of which each app has one. Call it, during a request, for that app's."""

    def __init__(self, make: Callable[[], T]) -> None:
        self.make = make
        _DECLARED.append(self)

    def __call__(self) -> T:
        return self.of(current_app)

    def of(self, app: Flask) -> T:
        found: T = owned_by(app)[self]
        return found


app_database: PerApp[Database] = PerApp(lambda: current_app.config["DATABASE"])
app_address: PerApp[Address] = PerApp(lambda: current_app.config["ADDRESS"])


def owned_by(app: Flask) -> dict[PerApp[Any], Any]:
    owned: dict[PerApp[Any], Any] = app.extensions.setdefault("scorekeeper", {})
    return owned


def make_all(app: Flask) -> None:
    with app.app_context():
        for each in _DECLARED:
            owned_by(app)[each] = each.make()
