"""CSV in which text stays text, whether a spreadsheet splits it at commas, semicolons or tabs."""

import csv
import io
import re
from collections.abc import Iterable

# Quotes do not hold a cell together for a program that splits at another separator, so one can begin after any.
_FORMULA = r"""(?=['" ]{0,200}[=+\-@\uff1d\uff0b\uff0d\uff20])"""
_UNGUARDED = re.compile(rf"(^|[;\t]){_FORMULA}")
_GUARDED = re.compile(rf"(^|[;\t])'{_FORMULA}")


def write_csv(rows: Iterable[Iterable[object]]) -> str:
    """Whatever could begin a formula gets an apostrophe before it. Numbers must come as numbers."""
    text = io.StringIO()
    text.write("\ufeff")  # Without it, Excel garbles every name that is not plain ASCII.
    guarded = ([_UNGUARDED.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text).writerows(guarded)
    return text.getvalue()


def unguarded(cell: str) -> str:
    return _GUARDED.sub(r"\1", cell)
