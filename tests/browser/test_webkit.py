"""In a real WebKit, with a disk cache, and with the browser closed and opened again."""

import json
from contextlib import suppress

import pytest

from scorekeeper.pocket.shell import write_static_copy
from tests.support.browser import HOST
from tests.support.server import Phone
from tests.support.static_host import static_host
from tests.support.webkit import SET, webkit_at


def start(webkit, *names):
    for seat, name in enumerate(names, 1):
        webkit.until(lambda seat=seat: webkit.run(f"return !!document.getElementById('player{seat}')"))
        webkit.run(SET, f"player{seat}", name)
    webkit.tap("#new-game .primary")


def press(webkit, *keys):
    for key in keys:
        webkit.tap(f"#keypad [data-key='{key}']")


def is_on_disk(folder, *texts):
    """WebKit begins to write its cache a second after it starts, and the test is quicker than that to close it."""
    with suppress(FileNotFoundError):
        records = b"".join(path.read_bytes() for path in folder.glob("cache/**/Resource/*"))
        return all(text.encode() in records for text in texts)


@pytest.mark.parametrize("first_visit", ["/", "/?rules=boxed"])
def test_on_plain_http_one_visit_is_enough_to_play_with_the_computer_off(own_server, tmp_path, first_visit):
    with webkit_at(own_server.port, tmp_path, HOST) as webkit:
        webkit.go(first_visit)
        webkit.is_stored()
        assert webkit.run("return isSecureContext") is False
        files = json.loads(Phone(own_server.port).request("/pocket-release.json").data)["files"]
        webkit.until(lambda: is_on_disk(tmp_path, "data-release", *files))
    own_server.kill()
    with webkit_at(own_server.port, tmp_path, HOST) as webkit:
        webkit.go("/")
        start(webkit, "Ann", "Bo")
        press(webkit, *(f"face {face}" for face in "555234"), "bank")
        webkit.says("1 turn only on this phone")
        own_server.start()
        webkit.until(lambda: webkit.run("return !document.getElementById('unsent').textContent"))
        webkit.go("/" + webkit.run("return location.hash.slice(1)") + "/sheet.html")
        webkit.says("500")


def test_a_newcomer_does_all_three_jobs_and_moves_to_a_second_phone_with_the_static_host_gone(tmp_path):
    write_static_copy(tmp_path / "site/farkle", ())
    first, second = tmp_path / "first", tmp_path / "second"
    with static_host(tmp_path / "site") as port:
        for phone in (first, second):
            phone.mkdir()
            with webkit_at(port, phone) as webkit:
                webkit.go("/farkle/")
                webkit.is_stored()

    with webkit_at(port, first) as webkit:
        webkit.go("/farkle/")
        webkit.tap("[data-part=change]")
        webkit.type("[name='111']", "450")
        webkit.tap("[data-part=play]")
        start(webkit, "Ann", "Bo")
        press(webkit, "face 1", "bank", "face 5", "bank")
        for control in ("#top [data-panel=sheet]", "[aria-label^='Ann, round 1']", "[data-correct=afresh]"):
            webkit.tap(control)
        press(webkit, "face 1", "face 1", "face 1", "bank")
        webkit.says("The correction is saved.")
        for control in ("#home", "#tabs [data-tab=Check]", *[".tray [value='1']"] * 3):
            webkit.tap(control)
        webkit.type("[data-part=claim]", "450")
        webkit.says("Right. Worth 450.")
        webkit.tap("#tabs [data-tab=Print]")
        webkit.says("Print this sheet")
        assert "450" in webkit.run("return document.getElementById('printed').shadowRoot.textContent")
        for control in ("#tabs [data-tab=Scorebook]", "#screen [data-save-all]"):
            webkit.tap(control)
        webkit.until(lambda: any(path.stat().st_size for path in first.glob("scorebook-*.json")))

    with webkit_at(port, second) as webkit:
        webkit.go("/farkle/#scorebook")
        webkit.type("[type=file]", str(next(first.glob("scorebook-*.json"))), tap=False)
        webkit.says("Ann 450 · Bo 50")
