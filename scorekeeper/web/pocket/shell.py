"""The phone app's one page and its files, to be served or written out as a static copy."""

import json
from collections.abc import Sequence
from pathlib import Path

from flask import Flask, render_template

from scorekeeper.errors import Unreadable
from scorekeeper.paths import TEMPLATES
from scorekeeper.rules.options import Ruleset
from scorekeeper.web.assets import Assets
from scorekeeper.web.pocket.generated import panels_script, start_script, words_script
from scorekeeper.web.pocket.wire import Json
from scorekeeper.web.templating import prepare_templates

WORKER = "js/pocket/worker.js"
_MAIN = "js/pocket/main.js"
_MANIFEST = "app.webmanifest"
_STYLES = [f"css/{name}.css" for name in ("base", "scoring", "standings", "new-game", "pages", "panels", "sheet")]
_RELEASE = "pocket-release.json"


def make_assets(app: Flask, more_rules: Sequence[Ruleset] = ()) -> Assets:
    with app.test_request_context():  # A form needs a request, though these read nothing from it.
        return Assets(
            {
                "js/generated.js": words_script(),
                "js/generated-start.js": start_script(more_rules),
                "js/generated-panels.js": panels_script(),
            }
        )


def shell(assets: Assets, *, static: bool = False) -> str:
    """It holds no game and no secret, and all of its addresses are relative."""
    return render_template("pocket/shell.html", asset=assets.path, main=_MAIN, release=assets.release, static=static)


def _needed(assets: Assets) -> list[str]:
    return [*assets.scripts.needed(_MAIN), *_STYLES, _MANIFEST, "icon.svg"]


def release_json(assets: Assets) -> Json:
    """What a phone must hold to work with no server."""
    return {"release": assets.release, "files": [assets.path(name) for name in _needed(assets)]}


def write_static_copy(folder: Path, more_rules: Sequence[Ruleset]) -> None:
    """An earlier copy is replaced, its page last. Its own files stay, for the phones that are still using them."""
    if (folder / "index.html").exists() and not (folder / _RELEASE).exists():
        raise Unreadable(f"{folder} has an index.html that is not Scorekeeper’s. Choose another folder.")
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    prepare_templates(app)
    assets = make_assets(app, more_rules)
    manifest = json.loads(assets.read(_MANIFEST))
    del manifest["id"]
    files = {assets.path(name): assets.read(name) for name in [*_needed(assets), "icon-180.png", "icon-512.png"]}
    files[assets.path(_MANIFEST)] = json.dumps({**manifest, "start_url": manifest["scope"]}).encode()
    files |= {"pocket-worker.js": assets.read(WORKER), _RELEASE: json.dumps(release_json(assets)).encode()}
    with app.app_context():
        files["index.html"] = shell(assets, static=True).encode()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
