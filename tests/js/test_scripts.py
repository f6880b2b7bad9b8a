"""The phone's logic that needs no page is tested under Node, in the `*.test.js` files beside this one."""

import shutil
import subprocess
from pathlib import Path

import pytest

from scorekeeper.paths import STATIC
from scorekeeper.pocket.shell import write_static_copy

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The scripts and their tests as the repository lays them out, with the one that the server writes."""
    folder = tmp_path_factory.mktemp("project")
    write_static_copy(folder / "site", ())
    shutil.copytree(STATIC / "js", folder / "static/js")
    shutil.copy(next(folder.glob("site/static/*/js/generated.js")), folder / "static/js")
    shutil.copytree(HERE, folder / "tests/js")
    (folder / "package.json").write_text('{"type": "module"}')
    return folder


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*.test.js")))
def test_under_node(project, name):
    ran = subprocess.run(["node", "--test", f"tests/js/{name}"], cwd=project, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
