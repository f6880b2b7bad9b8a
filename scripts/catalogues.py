"""Bring each catalogue up to date with the messages in the source. Given language codes, it starts those too."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.localedata import exists
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from scorekeeper.language import ENGLISH, LANGUAGES, Message
from scorekeeper.paths import TEMPLATES, TRANSLATIONS

ROOT = TEMPLATES.parent
# The functions that make messages of several arguments: the context that each gives them, and which they are.
_DECLARING = {"_option": ("option", slice(2, 4)), "_preset": ("preset", slice(1, 4))}
Found = tuple[Message, str]
"""With its key, if it has one, which helps a translator."""


def _text(node: ast.expr | None) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _in_table(context: str, table: ast.Dict) -> Iterator[Found]:
    for key, value in zip(table.keys, table.values, strict=True):
        yield Message(_text(value), context), _text(key) or (ast.unparse(key) if key else "")


def _in_call(name: str, arguments: list[ast.expr]) -> Iterator[Found]:
    match name, arguments:
        case "tr" | "Message", [english]:
            yield Message(_text(english)), ""
        case ("Message", [english, context]) | ("pgettext", [context, english]):
            yield Message(_text(english), _text(context)), ""
        case "messages", [context, ast.Dict() as table]:
            yield from _in_table(_text(context), table)
        case "groups", [ast.Dict() as tables]:
            for group, each in zip(tables.keys, tables.values, strict=True):
                assert isinstance(each, ast.Dict)
                yield from _in_table(_text(group), each)
        case _, [first, *_] if name in _DECLARING:
            group_name, places = _DECLARING[name]
            yield from ((Message(_text(each), group_name), _text(first)) for each in arguments[places])


def _in_python(path: Path) -> Iterator[Found]:
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        yield from _in_call(ast.unparse(call.func), call.args)


def _in_template(path: Path) -> Iterator[Found]:
    keywords = {"tr": (1,), "pgettext": ((1, "c"), 2)}
    for _, english, _, context in extract_from_file("jinja2", path, keywords, options={"silent": "false"}):
        yield Message(str(english), context or ""), ""


def in_the_source() -> Catalog:
    found = Catalog()
    for read, paths in ((_in_python, ROOT.glob("scorekeeper/**/*.py")), (_in_template, TEMPLATES.rglob("*.html"))):
        for path in sorted(paths):
            place = path.relative_to(ROOT).as_posix()
            for message, key in read(path):
                if message.english:
                    notes = [key] if key else []
                    entry = found.add(message.english, "", [(place, 0)], (), notes, context=message.context or None)
                    entry.flags.clear()  # Babel takes our fields for Python's.
    return found


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    for entry in catalogue:
        entry.flags &= {"fuzzy"}
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def update(language: str) -> None:
    """A message whose English has changed keeps its old translation, marked fuzzy."""
    path = TRANSLATIONS / f"{language}.po"
    catalogue = (
        read_catalogue(path)
        if path.exists()
        else Catalog(language, project="Scorekeeper", version="1.0.0", fuzzy=False)
    )
    catalogue.update(in_the_source(), update_creation_date=False)
    write_catalogue(path, catalogue)


if __name__ == "__main__":
    if unknown := [code for code in sys.argv[1:] if len(code) != 2 or not code.islower() or not exists(code)]:
        sys.exit(f"“{unknown[0]}” is not a language’s two-letter code, such as cs for Czech or pt for Portuguese.")
    for each in {*sys.argv[1:], *LANGUAGES} - {ENGLISH}:
        update(each)
