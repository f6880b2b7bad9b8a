"""Static files, at an address that changes whenever any of them does, so that a phone keeps them for good."""

import hashlib
import posixpath
from collections.abc import Mapping
from pathlib import Path

from flask import Flask, Response, abort, current_app

from scorekeeper.paths import PACKAGE, STATIC, TEMPLATES, TRANSLATIONS
from scorekeeper.web.dice import pip_styles

FOR_GOOD = "max-age=31536000, immutable"
# Windows can be set to call a script text/plain, and a browser then refuses to run it.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class Assets:
    def __init__(self, generated: Mapping[str, bytes]) -> None:
        paths = (path for path in sorted(STATIC.rglob("*")) if path.suffix in _TYPES)
        self.files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths} | dict(generated)
        self.files["css/base.css"] += pip_styles().encode()
        # The phone app's page and its words are kept for good as well, so a change to their sources is a new release.
        sources = sorted([*TEMPLATES.rglob("*.html"), *TRANSLATIONS.glob("*.po"), *PACKAGE.rglob("*.py")])
        self.release = hashlib.sha256(b"".join((*self.files.values(), *map(Path.read_bytes, sources)))).hexdigest()[:8]

    def path(self, name: str) -> str:
        """From the app's own folder."""
        return f"static/{self.release}/{name}"

    def caching(self, version: str) -> str:
        """What is asked for under another release's address must not be kept as that release's."""
        return FOR_GOOD if version == self.release else "no-cache"

    def response(self, name: str, caching: str) -> Response:
        if name not in self.files:
            abort(404)
        mimetype = _TYPES[posixpath.splitext(name)[1]]
        return Response(self.files[name], mimetype=mimetype, headers={"Cache-Control": caching})


def assets() -> Assets:
    found: Assets = current_app.extensions["assets"]
    return found


def serve_assets(app: Flask, served: Assets) -> None:
    app.extensions["assets"] = served

    def static(version: str, filename: str) -> Response:
        return served.response(filename, served.caching(version))

    app.add_url_rule("/static/<version>/<path:filename>", "static", static)

    @app.url_defaults
    def add_version(endpoint: str, values: dict[str, str]) -> None:
        if endpoint == "static":
            values["version"] = served.release
