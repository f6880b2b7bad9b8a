"""The phone app's one page and its files, to be served or written out as a static copy."""

import json
from collections.abc import Sequence
from pathlib import Path

from flask import Flask, render_template

from scorekeeper.errors import Unreadable
from scorekeeper.games.wire import Json
from scorekeeper.home.forms import NewGameForm
from scorekeeper.paths import TEMPLATES
from scorekeeper.pocket.generated import generated_script
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.presets import PRESETS
from scorekeeper.web.assets import Assets
from scorekeeper.web.templating import prepare_templates
from scorekeeper.words.odds import ODDS

WORKER = "js/storage/worker.js"
_MANIFEST = "app.webmanifest"
_STYLES = [
    f"css/{name}.css" for name in ("standings", "scoring", "new-game", "pages", "panels", "sheet", "night-phone")
]
_RELEASE = "pocket-release.json"


def make_assets(app: Flask, more_rules: Sequence[Ruleset] = ()) -> Assets:
    with app.test_request_context():  # A form needs a request, though this reads nothing from it.
        return Assets({"js/generated.js": generated_script(more_rules)})


def shell(app: Flask, assets: Assets, *, static: bool = False) -> str:
    """It is drawn for nobody's request, so it holds no game and no secret. All of its addresses are relative."""
    first = next(iter(PRESETS.values()))
    with app.test_request_context():
        return render_template(
            "pocket/shell.html",
            asset=assets.path,
            release=assets.release,
            styles=_STYLES,
            modules=_modules(assets),
            static=static,
            form=NewGameForm(first.rules),
            first=first,
            not_weighed=ODDS["not_weighed"],
        )


def _modules(assets: Assets) -> list[str]:
    """All but the scripts of the computer's pages, and the files that only declare types."""
    scripts = (name for name in assets.files if name.endswith(".js") and name != WORKER)
    return [name for name in scripts if not name.startswith("js/pages/") and not name.endswith("/types.js")]


def _needed(assets: Assets) -> list[str]:
    return [*_modules(assets), "css/base.css", *_STYLES, _MANIFEST, "icon.svg"]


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
    manifest = json.loads(assets.files[_MANIFEST])
    del manifest["id"]
    files = {assets.path(name): assets.files[name] for name in [*_needed(assets), "icon-180.png", "icon-512.png"]}
    files[assets.path(_MANIFEST)] = json.dumps({**manifest, "start_url": manifest["scope"]}).encode()
    files |= {"pocket-worker.js": assets.files[WORKER], _RELEASE: json.dumps(release_json(assets)).encode()}
    files["index.html"] = shell(app, assets, static=True).encode()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
