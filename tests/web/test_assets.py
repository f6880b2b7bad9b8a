import gzip
import posixpath
import re

import pytest

from scorekeeper.paths import STATIC


@pytest.mark.parametrize("name", ["js/main.js", "css/base.css"])
def test_a_file_is_packed_only_for_a_browser_that_can_unpack_it(client, name):
    plain = client.get(f"/static/any/{name}", headers={"Accept-Encoding": "identity"})
    packed = client.get(f"/static/any/{name}", headers={"Accept-Encoding": "gzip, deflate"})
    assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
    assert gzip.decompress(packed.data) == plain.data
    assert "Accept-Encoding" in packed.vary


def test_a_file_that_there_is_not_is_not_found(client):
    assert client.get("/static/any/js/nothing.js").status_code == 404


def test_a_script_is_sent_as_it_is_written(client):
    assert client.get("/static/any/js/dom.js").data == (STATIC / "js/dom.js").read_bytes()


def test_a_phone_stores_just_the_modules_that_its_page_imports(client):
    stored = {path for path in client.get("/pocket-release.json").json["files"] if path.endswith(".js")}
    imported = re.findall(r'type="module" src="([^"]+)', client.get("/").text)
    for path in imported:
        for name in re.findall(
            r'^(?:import|await import|}).*"(\.[^"]+)"\)?;$', client.get(f"/{path}").text, re.MULTILINE
        ):
            found = posixpath.normpath(posixpath.join(path, "..", name))
            imported += [found] * (found not in imported)
    assert stored - set(imported) == {re.sub(r"start.js", "languages/en.js", imported[0])}
    assert set(imported) <= stored
