"""The phone app's one page and its files, to be served or written out as a static copy."""

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from flask import Flask, render_template

from scorekeeper.errors import Unreadable
from scorekeeper.games.wire import Json
from scorekeeper.language import LANGUAGES, speaking, spoken
from scorekeeper.paths import TEMPLATES
from scorekeeper.pocket.generated import generated_script, language_script
from scorekeeper.printing.forms import LAYOUTS
from scorekeeper.printing.pages import PHONES_TOO
from scorekeeper.rules.options import Ruleset
from scorekeeper.web.assets import Assets
from scorekeeper.web.templating import prepare_templates
from scorekeeper.words import setting_up

WORKER = "js/storage/worker.js"
_STYLES = [
    f"css/{name}.css"
    for name in ("pages", "standings", "scoring", "panels", "sheet", "screens", "editor", "print", "night-phone")
]
_RELEASE = "pocket-release.json"


def make_assets(more_rules: Sequence[Ruleset] = ()) -> Assets:
    return Assets({"js/generated.js": generated_script(more_rules)})


def _drawn(app: Flask, assets: Assets, template: str, **values: object) -> str:
    """For nobody's request, so it holds no game and no secret. All of its addresses are relative."""
    with app.test_request_context():
        return render_template(template, asset=assets.path, **values)


def shell(app: Flask, assets: Assets, *, static: bool = False) -> str:
    """It is the same in every language."""
    values = {"release": assets.release, "styles": _STYLES, "modules": _modules(assets), "static": static}
    return _drawn(app, assets, "pocket/shell.html", **values)


def in_language(app: Flask, assets: Assets, language: str, *, static: bool = False) -> bytes:
    """The script that holds the app's words and markup."""
    with speaking(language):
        markup = _drawn(app, assets, "pocket/app.html", static=static, setting_up=setting_up, LAYOUTS=LAYOUTS)
        return language_script(markup, assets.release)


def _script_of(assets: Assets, language: str) -> str:
    return assets.path(f"js/languages/{language}.js")


def _modules(assets: Assets) -> list[str]:
    """All but the scripts of the computer's pages, and the files that only declare types."""
    scripts = (name for name in assets.files if name.endswith(".js") and name != WORKER)
    return [name for name in scripts if not name.startswith("js/pages/") and not name.endswith("/types.js")]


def _needed(assets: Assets) -> list[str]:
    paper = ["css/paper.css", "css/printable.css"]
    return [*_modules(assets), "css/base.css", *_STYLES, *paper, "app.webmanifest", "icon.svg"]


def release_json(assets: Assets) -> Json:
    """What a phone must hold to work with no server, in the language being spoken.

    The digest leaves out the language's script, and ignores line ends, which an upload may change.
    """
    names = _needed(assets)
    digest = sha256(b"".join(assets.files[name] for name in names).replace(b"\r", b"")).digest()
    return {
        "release": assets.release,
        "files": [*map(assets.path, names), _script_of(assets, spoken())],
        "digest": b64encode(digest).decode(),
        "languages": {language: _script_of(assets, language) for language in LANGUAGES},
    }


def write_static_copy(folder: Path, more_rules: Sequence[Ruleset]) -> None:
    """An earlier copy is replaced, its page last. Its own files stay, for the phones that are still using them."""
    if (folder / "index.html").exists() and not (folder / _RELEASE).exists():
        raise Unreadable(f"{folder} has an index.html that is not Scorekeeper’s. Choose another folder.")
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    prepare_templates(app)
    app.jinja_env.globals.update(PHONES_TOO)
    assets = make_assets(more_rules)
    # Its id would be the whole host's, where there may be other apps.
    manifest = json.loads(assets.files["app.webmanifest"])
    del manifest["id"]
    assets.files["app.webmanifest"] = json.dumps(manifest).encode()
    files = {assets.path(name): assets.files[name] for name in [*_needed(assets), "icon-180.png", "icon-512.png"]}
    files |= {_script_of(assets, each): in_language(app, assets, each, static=True) for each in LANGUAGES}
    files |= {"pocket-worker.js": assets.files[WORKER], _RELEASE: json.dumps(release_json(assets)).encode()}
    files["index.html"] = shell(app, assets, static=True).encode()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
