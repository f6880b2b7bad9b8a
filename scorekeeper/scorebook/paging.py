"""A long list, a page at a time."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar
from urllib.parse import urlencode

from flask import request

T = TypeVar("T")

PAGE_SIZE = 25


class Page(NamedTuple, Generic[T]):
    rows: Sequence[T]
    number: int
    last: int
    name: str
    """Of the list: its page's number goes by this in the address, and its heading has it as an id."""

    def url(self, number: int) -> str:
        return f"?{urlencode({**request.args, self.name: number})}#{self.name}"


def page_of(rows: Sequence[T], name: str) -> Page[T]:
    """The page that the address asks for, or the nearest that there is."""
    last = max(1, -(-len(rows) // PAGE_SIZE))
    number = min(max(request.args.get(name, 1, type=int), 1), last)
    return Page(rows[(number - 1) * PAGE_SIZE : number * PAGE_SIZE], number, last, name)
