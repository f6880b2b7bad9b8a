import gzip
import re

import pytest

from scorekeeper.paths import TEMPLATES


@pytest.mark.parametrize("name", ["js/pocket/main.js", "css/base.css", "icon.svg"])
def test_a_file_is_packed_only_for_a_browser_that_can_unpack_it(client, name):
    plain = client.get(f"/static/any/{name}", headers={"Accept-Encoding": "identity"})
    packed = client.get(f"/static/any/{name}", headers={"Accept-Encoding": "gzip, deflate"})
    assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
    assert gzip.decompress(packed.data) == plain.data
    assert "Accept-Encoding" in packed.vary


def test_a_file_that_there_is_not_is_not_found(client):
    assert client.get("/static/any/js/nothing.js").status_code == 404


def test_each_script_that_a_page_names_carries_every_module_that_it_uses(client):
    markup = " ".join(path.read_text("utf-8") for path in TEMPLATES.rglob("*.html"))
    scripts = {"js/pocket/main.js", *re.findall(r"'(js/[^']+)'", markup)}
    assert len(scripts) > 10
    for script in scripts:
        text = client.get(f"/static/any/{script}").text
        used, carried = (set(re.findall(rf'\$\$\["([^"]+)"\]{after}', text)) for after in ("", r"\?\?="))
        assert used == carried != set(), script
