"""Each script is sent as one file with the modules that it imports, a third lighter than sending them singly.

Every module keeps a scope of its own, and leaves its exports in a table on the page. So it runs once, in the order
that a browser would run it, however many of the page's scripts carry it. Only named imports, and exports of a `const`,
a function or a class, are understood: any other kind is a syntax error as soon as the script loads.
"""

import posixpath
import re
from collections.abc import Mapping

from rjsmin import jsmin

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"([^"]+)";', re.MULTILINE)
_LAZY_IMPORT = re.compile(r'\bimport\("([^"]+)"\)')
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.MULTILINE)


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _path(importer: str, name: str) -> str:
    return f"./{posixpath.relpath(name, posixpath.dirname(importer))}"


def _slot(name: str) -> str:
    return f'$$["{name.removeprefix("js/").removesuffix(".js")}"]'


class Scripts:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self._sources = sources
        self._imports = {
            name: [_resolve(name, path) for _, path in _IMPORT.findall(text)] for name, text in sources.items()
        }
        self._lazy_imports = {
            name: [_resolve(name, path) for path in _LAZY_IMPORT.findall(jsmin(text))] for name, text in sources.items()
        }

    def needed(self, script: str) -> list[str]:
        """A script, and those that it may go on to fetch."""
        found = [script]
        for name in found:
            later = (each for module in self._modules(name) for each in self._lazy_imports[module])
            found += [each for each in dict.fromkeys(later) if each not in found]
        return found

    def joined(self, script: str) -> str:
        """One that is imported only when needed leaves out the modules that all of its importers have run by then."""
        importers = [set(self._modules(name)) for name, later in self._lazy_imports.items() if script in later]
        already_run = set.intersection(*importers) if importers else set()
        modules = "".join(self._scoped(name, script) for name in self._modules(script) if name not in already_run)
        names = self._exports(script)
        exports = f"export const {{{names}}} = {_slot(script)};" if names else ""
        return str(jsmin(f"const $$ = self.modules ??= {{}};{modules}{exports}"))

    def _modules(self, script: str) -> list[str]:
        """In the order that they run, which is each after its imports."""
        order: list[str] = []

        def visit(name: str) -> None:
            if name not in order:
                for imported in self._imports[name]:
                    visit(imported)
                order.append(name)

        visit(script)
        return order

    def _exports(self, name: str) -> str:
        return ",".join(_EXPORT.findall(self._sources[name]))

    def _scoped(self, name: str, script: str) -> str:
        """Its addresses are made relative to the script that carries it."""
        body = _EXPORT.sub("", self._sources[name])
        body = _IMPORT.sub(lambda at: f"const {at[1]} = {_slot(_resolve(name, at[2]))};" if at[1] else "", body)
        body = _LAZY_IMPORT.sub(lambda at: f'import("{_path(script, _resolve(name, at[1]))}")', body)
        body = body.replace("import.meta.url", f'new URL("{_path(script, name)}", import.meta.url).href')
        return f"{_slot(name)} ??= (() => {{\n{body}\nreturn {{{self._exports(name)}}};}})();"
