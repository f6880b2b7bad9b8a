"""A short code for the room's screen, to type with a remote control."""

from collections.abc import Iterable
from hashlib import sha256

# With no vowels it spells nothing, and no two of these look alike. There are 64 million codes.
_LETTERS = "bcdfghjkmnpqrstvwxyz"
_LENGTH = 6


def code_of(watch_key: str) -> str:
    """It follows from the room's link, and so is revoked with it."""
    number = int.from_bytes(sha256(watch_key.encode()).digest())
    return "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(_LENGTH))


def key_with(typed: str, watch_keys: Iterable[str]) -> str | None:
    """Capitals, spaces and stops are no part of a code. One that two nights happen to share opens neither."""
    code = "".join(filter(str.isalnum, typed)).lower()
    found = [key for key in watch_keys if code_of(key) == code]
    return found[0] if len(found) == 1 else None
