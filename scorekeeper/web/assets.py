"""Static files, at an address that changes whenever any of them does, so that a phone keeps them for good."""

import hashlib

from flask import Flask, Response, abort

from scorekeeper.paths import STATIC
from scorekeeper.sheets.dice import pip_styles

# Windows can be set to call a script text/plain, and a browser then refuses to run it.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def serve_assets(app: Flask) -> None:
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(STATIC).as_posix(): (path.read_bytes(), _TYPES[path.suffix]) for path in paths}
    styles, kind = files["css/base.css"]
    files["css/base.css"] = (styles + pip_styles().encode(), kind)
    current = hashlib.sha256(b"".join(data for data, _ in files.values())).hexdigest()[:8]

    def static(version: str, filename: str) -> Response:
        data, kind = files.get(filename) or abort(404)
        caching = "max-age=31536000, immutable" if version == current else "no-cache"
        return Response(data, mimetype=kind, headers={"Cache-Control": caching})

    app.add_url_rule("/static/<version>/<path:filename>", "static", static)

    @app.url_defaults
    def add_version(endpoint: str, values: dict[str, str]) -> None:
        if endpoint == "static":
            values["version"] = current
