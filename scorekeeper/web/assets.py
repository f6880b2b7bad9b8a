"""Static files, at an address that changes whenever any of them does, so that a phone keeps them for good."""

import hashlib
import posixpath
import re
from collections.abc import Mapping

from flask import Flask, Response, abort, current_app
from rcssmin import cssmin
from rjsmin import jsmin

from scorekeeper.paths import STATIC, TEMPLATES
from scorekeeper.sheets.dice import pip_styles

FOR_GOOD = "max-age=31536000, immutable"
# Windows can be set to call a script text/plain, and a browser then refuses to run it.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_IMPORT = re.compile(rb'\b(?:from|import)\s*(\(?)"(\.[^"]+)"')


def _read_static() -> dict[str, bytes]:
    """Comments and layout are for readers, so they are left out of what a phone is sent."""
    files = {}
    for path in sorted(STATIC.rglob("*")):
        if path.suffix in _TYPES:
            strip = {".css": cssmin, ".js": jsmin}.get(path.suffix, bytes)
            files[path.relative_to(STATIC).as_posix()] = strip(path.read_bytes())
    files["css/base.css"] += pip_styles().encode()
    return files


class Assets:
    def __init__(self, generated: Mapping[str, bytes]) -> None:
        self.files = {**_read_static(), **generated}
        # The phone app's page is kept for good as well, so a change to its markup is a new release too.
        markup = (path.read_bytes() for path in sorted(TEMPLATES.rglob("*.html")))
        self.release = hashlib.sha256(b"".join((*self.files.values(), *markup))).hexdigest()[:8]

    def path(self, name: str) -> str:
        """From the app's own folder."""
        return f"static/{self.release}/{name}"

    def modules(self, script: str, *, lazy: bool = False) -> list[str]:
        """A script and all that it imports. With `lazy`, that includes what it imports only when needed."""
        found = [script]
        for name in found:
            for later, target in _IMPORT.findall(self.files[name]):
                imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), target.decode()))
                if imported not in found and (lazy or not later):
                    found.append(imported)
        return found

    def response(self, name: str, caching: str) -> Response:
        data = self.files.get(name) or abort(404)
        return Response(data, mimetype=_TYPES[posixpath.splitext(name)[1]], headers={"Cache-Control": caching})


def assets() -> Assets:
    found: Assets = current_app.extensions["assets"]
    return found


def serve_assets(app: Flask, served: Assets) -> None:
    app.extensions["assets"] = served

    def static(version: str, filename: str) -> Response:
        return served.response(filename, FOR_GOOD if version == served.release else "no-cache")

    app.add_url_rule("/static/<version>/<path:filename>", "static", static)

    @app.url_defaults
    def add_version(endpoint: str, values: dict[str, str]) -> None:
        if endpoint == "static":
            values["version"] = served.release
