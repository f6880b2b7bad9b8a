"""The phone's logic that needs no page is tested under Node, in the `*.test.js` files beside this one."""

import subprocess
from pathlib import Path

import pytest

from tests.support.node import project


@pytest.mark.parametrize("name", sorted(path.name for path in Path(__file__).parent.glob("*.test.js")))
def test_under_node(name):
    ran = subprocess.run(["node", "--test", f"tests/js/{name}"], cwd=project(), capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
