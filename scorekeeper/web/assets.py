"""Static files, at an address that changes whenever any of them does, so that a phone keeps them for good."""

import hashlib
import inspect
import posixpath
from collections.abc import Mapping
from functools import cache

import zopfli.gzip
from flask import Flask, Response, abort, current_app, request
from rcssmin import cssmin

from scorekeeper.paths import STATIC, TEMPLATES
from scorekeeper.sheets.dice import pip_styles
from scorekeeper.web import scripts

FOR_GOOD = "max-age=31536000, immutable"
# Windows can be set to call a script text/plain, and a browser then refuses to run it.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def _read_static() -> dict[str, bytes]:
    paths = (path for path in sorted(STATIC.rglob("*")) if path.suffix in _TYPES)
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    files["css/base.css"] += pip_styles().encode()
    return files


class Assets:
    def __init__(self, generated: Mapping[str, bytes]) -> None:
        self._sources = {**_read_static(), **generated}
        # Each file is packed once, so it can be packed slowly: a first visit is a twentieth lighter than by gzip.
        self._packed = cache(lambda name: zopfli.gzip.compress(self.read(name), numiterations=2))
        modules = {name: data.decode() for name, data in self._sources.items() if name.endswith(".js")}
        self.scripts = scripts.Scripts(modules)
        # The phone app's page is kept for good as well, so a change to its markup is a new release too,
        # and so is one to how the scripts are joined.
        markup = (path.read_bytes() for path in sorted(TEMPLATES.rglob("*.html")))
        joiner = inspect.getsource(scripts).encode()
        self.release = hashlib.sha256(b"".join((*self._sources.values(), *markup, joiner))).hexdigest()[:8]

    def path(self, name: str) -> str:
        """From the app's own folder."""
        return f"static/{self.release}/{name}"

    def read(self, name: str) -> bytes:
        """As a phone is sent it, without the comments and layout that are for readers."""
        if name.endswith(".js"):
            return self.scripts.joined(name).encode()
        return cssmin(self._sources[name]) if name.endswith(".css") else self._sources[name]

    def response(self, name: str, caching: str) -> Response:
        if name not in self._sources:
            abort(404)
        response = Response(mimetype=_TYPES[posixpath.splitext(name)[1]], headers={"Cache-Control": caching})
        if request.accept_encodings["gzip"] and not name.endswith(".png"):
            response.data, response.content_encoding = self._packed(name), "gzip"
        else:
            response.data = self.read(name)
        return response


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
