"""What the engine says instead of a sentence. `scorekeeper.words` has the sentence for each code."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


@dataclass(frozen=True, init=False)
class Fact:
    """A code with its values. No two codes are spelled alike, since a phone knows them by their spelling alone."""

    code: StrEnum
    values: Mapping[str, Any]

    def __init__(self, code: StrEnum, **values: Any) -> None:
        object.__setattr__(self, "code", code)
        object.__setattr__(self, "values", values)

    def __getitem__(self, name: str) -> Any:
        return self.values[name]
