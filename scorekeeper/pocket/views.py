"""The phone app's page, the addresses that lead to it, and what it needs to keep itself up to date."""

from urllib.parse import urlencode

from flask import Blueprint, Response, current_app, redirect, request
from flask.typing import ResponseReturnValue

from scorekeeper.language import LANGUAGES
from scorekeeper.pocket.shell import WORKER, in_language, release_json, shell
from scorekeeper.web.assets import FOR_GOOD, assets
from scorekeeper.web.per_app import PerApp

blueprint = Blueprint("pocket", __name__)
_scripts: PerApp[dict[str, bytes]] = PerApp(dict)


@blueprint.get("/")
def page() -> ResponseReturnValue:
    """It must set no cookie and vary with none, or a browser would not open its copy once the server has gone."""
    if request.args:
        return screen("")
    return Response(shell(current_app, assets()), headers={"Cache-Control": FOR_GOOD})


@blueprint.get(f"/static/<version>/js/languages/<any({', '.join(LANGUAGES)}):language>.js")
def language(version: str, language: str) -> ResponseReturnValue:
    if language not in _scripts():
        _scripts()[language] = in_language(current_app, assets(), language)
    caching = assets().caching(version)
    return Response(_scripts()[language], mimetype="text/javascript", headers={"Cache-Control": caching})


@blueprint.get("/pocket", defaults={"name": ""})
@blueprint.get("/<any(check, print, rules, 'how-to-play', scorebook):name>")
def screen(name: str) -> ResponseReturnValue:
    """A phone keeps this forwarding too, to find the app with no server."""
    query = urlencode(request.args)
    response = redirect(f"/#{name}?{query}" if query else f"/#{name}" if name else "/")
    response.headers["Cache-Control"] = FOR_GOOD
    return response


@blueprint.get("/pocket-release.json")
def release() -> ResponseReturnValue:
    return release_json(assets())


@blueprint.get("/pocket-worker.js")
def worker() -> ResponseReturnValue:
    """A service worker looks after only the folder that it is served from."""
    return assets().response(WORKER, "no-store")
