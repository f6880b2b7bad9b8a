"""The real server, with real faults."""

import http.client
import json
import random
import re
import shutil
import threading
from contextlib import suppress

import psutil
import pytest

from scorekeeper.cli.serve import _announce
from scorekeeper.store.database import FILE_NAME
from scorekeeper.web import address
from tests.support.server import Phone, Server

ALONE = "Rules: target=9999950\nPlayers: Ann"


def total(phone):
    return json.loads(phone.request(f"{phone.game}/state").data)["players"][0]["total"]


def test_it_prints_its_address_on_the_network_a_qr_code_and_its_data_folder(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(address, "lan_addresses", lambda: ["192.168.1.20"])
    _announce(address.Address(), tmp_path)
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("http://192.168.1.20:8000", "local network", "█", str(tmp_path)))


def test_no_qr_code_leads_a_phone_to_itself(own_server):
    assert "Only this computer" in own_server.banner
    assert "█" not in own_server.banner


def test_a_port_in_use_gets_a_plain_message(own_server, run):
    result = run("serve", "--host", "127.0.0.1", "--port", str(own_server.port), "--data", "other")
    assert (result.exit_code, f"Port {own_server.port} is already in use" in result.stderr) == (2, True)


def test_killed_again_and_again_during_writes_it_keeps_every_acknowledged_entry_once(own_server):
    phone, rng, acknowledged = Phone(own_server.port), random.Random(1), 0
    phone.open_game(ALONE)
    for _ in range(6):
        killer = threading.Timer(rng.uniform(0.05, 0.25), own_server.process.kill)
        killer.start()
        with suppress(OSError, http.client.HTTPException):
            for _ in range(2000):
                assert phone.enter("50", f"entry{acknowledged:05}").status == 200
                acknowledged += 1
        killer.join()
        own_server.kill()
        own_server.start()
        assert total(phone) in (50 * acknowledged, 50 * acknowledged + 50)
        assert phone.enter("50", f"entry{acknowledged:05}").status == 200
        acknowledged += 1
        assert total(phone) == 50 * acknowledged


def test_a_full_disk_gets_a_clear_message_and_the_entry_can_be_sent_again(own_server):
    phone, process = Phone(own_server.port), psutil.Process(own_server.process.pid)
    phone.open_game(ALONE)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, ((own_server.data / f"{FILE_NAME}-wal").stat().st_size, before[1]))
    refused = phone.enter("500", "sameentry")
    assert (refused.status, total(phone)) == (503, 0)
    assert "disk may be full" in json.loads(refused.data)["message"]
    process.rlimit(psutil.RLIMIT_FSIZE, before)
    assert (phone.enter("500", "sameentry").status, total(phone)) == (200, 500)


def test_a_backup_made_during_writes_restores(own_server, run, tmp_path):
    phone = Phone(own_server.port)
    phone.open_game(f"{ALONE}\nAnn: 500")
    writer = threading.Thread(target=lambda: [phone.enter("50") for _ in range(100)])
    writer.start()
    assert run("backup", "copy.sqlite3", "--data", str(own_server.data)).exit_code == 0
    writer.join()
    (tmp_path / "restored").mkdir()
    shutil.copy("copy.sqlite3", tmp_path / "restored" / FILE_NAME)
    with Server(tmp_path / "restored") as restored:
        phone.connection = Phone(restored.port).connection
        phone.head = json.loads(phone.request(f"{phone.game}/state").data)["head"]
        kept = total(phone)
        assert 500 <= kept <= 5500
        assert (phone.enter("50").status, total(phone)) == (200, kept + 50)


def test_a_backup_never_overwrites_the_data(own_server, run):
    assert "the data itself" in run("backup", str(own_server.data), "--data", str(own_server.data)).stderr


def test_a_lost_scorebook_can_be_opened_from_the_command_line(own_server, run):
    old, new = Phone(own_server.port), Phone(own_server.port)
    game = old.open_game("Players: Ann, Bo")
    listing = run("scorebooks", "--data", str(own_server.data)).stdout
    path = re.fullmatch(rf"Ann, Bo \(1 game\)\n  http://127.0.0.1:{own_server.port}(\S+)\n", listing)[1]
    new.token = re.search(r'name="csrf_token" value="([^"]+)', new.request(path).data.decode())[1]
    assert new.request(game).status == 404
    new.request(path, {"confirm": "yes"})
    assert new.request(game).status == 200


@pytest.mark.parametrize(
    ("typed", "clean"),
    [("HTTPS://Example.org:443/", "https://example.org"), ("https://[::1]:8443", "https://[::1]:8443")],
)
def test_a_public_url_is_tidied(typed, clean):
    assert address.read_public_url(typed) == clean
