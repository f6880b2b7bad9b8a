"""The phone's scripts that need no page, run under Node."""

import atexit
import json
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from scorekeeper.language import LANGUAGES, speaking, spoken
from scorekeeper.paths import STATIC
from scorekeeper.pocket.generated import generated_script, language_script

_FOLDERS = ("check", "engine", "house-rules", "notation", "reports", "words")
_BRIDGE = """
import { createInterface } from "node:readline";
const phone = Object.assign({}, ...(await Promise.all(process.argv.slice(2).map((path) => import(path)))));
for await (const line of createInterface({ input: process.stdin })) {
  const [source, ...values] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ value: (0, eval)(source)(phone, ...values) ?? null }));
  } catch (error) {
    console.log(JSON.stringify(error.why ? { refused: phone.say(error.why) } : { fault: error.stack }));
  }
}
"""


class Refused(Exception):
    """With the sentence that the phone would show."""


@cache
def project():
    """The scripts and their tests as the repository lays them out, with the one that the server writes."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    shutil.copytree(STATIC / "js", folder / "static/js")
    shutil.copytree(Path(__file__).parent.parent / "js", folder / "tests/js")
    (folder / "static/js/generated.js").write_bytes(generated_script(()))
    (folder / "static/js/languages").mkdir()
    for language in LANGUAGES:
        with speaking(language):
            (folder / f"static/js/languages/{language}.js").write_bytes(language_script("", ""))
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "bridge.js").write_text(_BRIDGE)
    return folder


@cache
def _node(language):
    scripts = project() / "static/js"
    modules = [path.as_uri() for name in _FOLDERS for path in sorted((scripts / name).glob("*.js"))]
    command = [
        "node",
        "bridge.js",
        *modules,
        *((scripts / name).as_uri() for name in ("qr.js", f"languages/{language}.js")),
    ]
    process = subprocess.Popen(command, cwd=project(), stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    atexit.register(process.communicate)
    return process


def on_the_phone(function, *values):
    """Call a JavaScript function with all that those scripts export, and then these values."""
    node = _node(spoken())
    print(json.dumps([function, *values]), file=node.stdin, flush=True)
    answer = json.loads(node.stdout.readline())
    assert "fault" not in answer, answer["fault"]
    if "refused" in answer:
        raise Refused(answer["refused"])
    return answer["value"]
