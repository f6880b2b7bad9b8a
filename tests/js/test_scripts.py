"""The phone's logic that needs no page is tested under Node, in the `*.test.js` files beside this one."""

import subprocess
from pathlib import Path

import pytest

from tests.support.node import project


@pytest.mark.parametrize("name", sorted(path.name for path in Path(__file__).parent.glob("*.test.js")))
def test_under_node(name):
    command = ["node", "--import", "./static/js/languages/en.js", f"tests/js/{name}"]
    ran = subprocess.run(command, cwd=project(), capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
