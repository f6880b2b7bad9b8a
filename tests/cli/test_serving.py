"""The real server, with real faults."""

import http.client
import json
import os
import random
import re
import resource
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress

import psutil
import pytest

from scorekeeper.cli.serve import _announce, serve
from scorekeeper.db.database import FILE_NAME, Database
from scorekeeper.games.store import Games
from scorekeeper.paths import default_data_folder
from scorekeeper.scorebook.store import Scorebooks
from scorekeeper.web import address
from tests.support.games import totals
from tests.support.server import Phone, Server
from tests.support.warm_server import WarmServer

ALONE = "Rules: target=9999950\nPlayers: Ann"


def total(phone):
    return sum(phone.totals())


def test_it_prints_its_address_on_the_network_and_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(address, "lan_addresses", lambda: ["192.168.1.20"])
    _announce(address.Address())
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("http://192.168.1.20:8000", "local network", "█"))


def test_it_prints_its_data_folder(own_server):
    assert f"Data folder: {own_server.data}" in own_server.banner


def test_the_release_is_the_same_in_every_process(app, tmp_path):
    with Server(tmp_path) as server:
        assert app.extensions["assets"].release.encode() in Phone(server.port).request("/import").data


def test_a_new_address_is_announced_once_with_a_code_that_brings_each_scorebook_back(tmp_path):
    def start(url):
        return WarmServer(tmp_path, "--public-url", url)

    with WarmServer(tmp_path) as server:
        game = Phone(server.port).open_game("Players: Ann, Bo")
        Phone(server.port).open_game("Players: Cy")
    with start("http://old.test") as server:
        assert "has changed" not in server.banner
    with start("http://new.test") as server:
        assert "The address has changed from http://old.test." in server.banner
        found = re.findall(r"(.*) \(1 game\)\n  http://new.test(\S+)\n█", server.banner)
        assert [players for players, _ in found] == ["Ann, Bo", "Cy"]
        phone, link = Phone(server.port), found[0][1]
        phone.token = re.search(r'name="csrf_token" value="([^"]+)', phone.request(link).data.decode())[1]
        phone.request(link, {"confirm": "yes"})
        assert phone.request(f"{game}/game.txt").status == 200
    with start("http://new.test") as server:
        assert "has changed" not in server.banner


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
    process.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
    refused = phone.enter("500", "sameentry")
    assert (refused.status, total(phone)) == (503, 0)
    assert "disk may be full" in json.loads(refused.data)["message"]
    assert phone.request("/healthz").status == 503
    process.rlimit(psutil.RLIMIT_FSIZE, before)
    assert phone.request("/healthz").status == 200
    assert (phone.enter("500", "sameentry").status, total(phone)) == (200, 500)


def test_a_backup_made_during_writes_restores(own_server, run, tmp_path):
    phone = Phone(own_server.port)
    phone.open_game(f"{ALONE}\nAnn: 500")
    writer = threading.Thread(target=lambda: [phone.enter("50") for _ in range(100)])
    writer.start()
    assert run("backup", "copy.sqlite3", "--data", str(own_server.data)).exit_code == 0
    writer.join()
    assert run("restore", "copy.sqlite3", "--data", "restored").exit_code == 0
    with WarmServer(tmp_path / "restored") as restored:
        phone.connection = Phone(restored.port).connection
        phone.catch_up()
        kept = total(phone)
        assert 500 <= kept <= 5500
        assert (phone.enter("50").status, total(phone)) == (200, kept + 50)


def test_a_restore_waits_for_the_server_to_stop_and_can_be_taken_back(own_server, run):
    phone, data = Phone(own_server.port), ("--data", str(own_server.data))

    def total_after_restoring(backup):
        own_server.kill()
        said = run("restore", backup, *data).stdout
        own_server.start()
        phone.connection.close()
        return total(phone), re.search(r"replaced is in (.*)\. To go back", said)[1]

    phone.open_game(f"{ALONE}\nAnn: 500")
    run("backup", "copy.sqlite3", *data)
    refused = run("restore", "copy.sqlite3", *data)
    assert (refused.exit_code, "Stop it" in refused.stderr) == (2, True)
    phone.enter("350")
    restored, kept = total_after_restoring("copy.sqlite3")
    assert (restored, total_after_restoring(kept)[0]) == (500, 850)


def test_while_it_runs_the_data_file_alone_soon_holds_every_game(own_server, tmp_path):
    phone = Phone(own_server.port)
    phone.open_game(ALONE)
    phone.enter("350")
    wait_until(lambda: not (own_server.data / f"{FILE_NAME}-wal").stat().st_size)
    shutil.copy(own_server.data / FILE_NAME, tmp_path)
    database = Database(tmp_path)
    assert totals(Games(database).load(phone.game.split("/")[-1], 0).game.table) == [350]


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
    assert new.request(game).headers["Location"] == f"/#{game[1:]}"


def test_the_command_for_lost_games_works_as_printed(own_server, tmp_path):
    Phone(own_server.port).open_game("Players: Ann, Bo")
    command = re.search(r"lost its games, run: (.*)", own_server.banner)[1]
    fresh_terminal = {**os.environ, "PATH": os.defpath}
    assert b"Ann, Bo (1 game)" in subprocess.check_output(command, shell=True, cwd=tmp_path, env=fresh_terminal)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda how: how.name)
def test_once_stopped_the_data_file_alone_holds_every_game(tmp_path, how):
    with Server(tmp_path / "data", preexec_fn=lambda: signal.signal(how, signal.SIG_DFL)) as server:
        phone = Phone(server.port)
        phone.open_game(ALONE)
        phone.enter("350")
        assert server.stop(how) == 0
    assert [path.name for path in server.data.iterdir()] == [FILE_NAME]
    database = Database(server.data)
    (listed,) = Scorebooks(database).games(1)
    assert totals(Games(database).load(listed.id, 0).game.table) == [350]


def test_under_nohup_a_closed_terminal_does_not_stop_it(tmp_path):
    with Server(tmp_path, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as server:
        server.process.send_signal(signal.SIGHUP)
        assert [Phone(server.port).request("/healthz").status for _ in range(3)] == [200] * 3


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(("how", "status"), [(signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)])
def test_a_busy_worker_ends_with_the_server(tmp_path, how, status):
    (tmp_path / "weasyprint.py").write_text("open(__file__ + '.busy', 'w').close()\nwhile True: pass")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    with Server(tmp_path / "data", env={**os.environ, "PYTHONPATH": path}) as server:
        phone = Phone(server.port)
        phone.connection.request("GET", "/blank.pdf")
        wait_until((tmp_path / "weasyprint.py.busy").exists)
        children = psutil.Process(server.process.pid).children()
        assert (server.stop(how), bool(children)) == (status, True)
        wait_until(lambda: all(map(has_ended, children)))


def test_the_server_itself_loads_neither_numpy_nor_weasyprint(tmp_path):
    report = "print('Loaded:', [name for name in ('numpy', 'weasyprint') if name in sys.modules])"
    start = f"import atexit, sys; from scorekeeper.cli import main; atexit.register(lambda: {report}); main()"
    with Server(tmp_path, command=[sys.executable, "-c", start], stderr=subprocess.STDOUT) as server:
        assert [Phone(server.port).request(path).status for path in ("/odds", "/blank.pdf")] == [200, 200]
        server.stop()
        assert server.process.stdout.read() == "Loaded: []\n"


def test_it_asks_for_more_open_files_than_macos_gives(tmp_path):
    with (
        Server(tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1024))) as server,
        ExitStack() as idle,
    ):
        for _ in range(300):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert Phone(server.port).request("/").status == 200
        assert psutil.Process(server.process.pid).num_fds() > 300


def test_where_it_cannot_have_more_open_files_it_takes_fewer_connections(tmp_path):
    with Server(tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (160, 160))) as server:
        phone = Phone(server.port)
        phone.open_game(ALONE)
        with ExitStack() as idle:
            for _ in range(200):
                idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            phone.connection.close()  # It has been idle the longest, so it may have had to make room.
            assert [phone.enter("50").status for _ in range(200)] == [200] * 200
        assert Phone(server.port).request("/").status == 200


def test_the_bare_command_serves_with_the_defaults(run, monkeypatch):
    given = {}
    monkeypatch.setattr(serve, "callback", given.update)
    assert run().exit_code == 0
    assert given == {"host": None, "port": 8000, "data": default_data_folder(), "public_url": ""}


def test_listening_on_ipv6_takes_in_ipv4_too(run, monkeypatch):
    asked = []

    def refuse(where, **options):
        asked.append((where, options["dualstack_ipv6"]))
        raise ValueError("dualstack_ipv6 not supported on this platform")

    monkeypatch.setattr(socket, "create_server", refuse)
    assert run("serve", "--host", "[::]", "--port", "0", "--data", "data").exit_code == 2
    assert asked == [(("::", 0), True)]


def test_a_host_that_can_be_no_computers_name_is_refused(own_server):
    phone = Phone(own_server.port)
    game = phone.open_game(ALONE)
    for host in ("a" * 64 + ".test", "a..test", "xn--a", "[:::::]"):
        answers = [phone.request(f"{game}/share", Host=host), phone.request("/", {"csrf_token": ""}, Host=host)]
        assert [(each.status, b"computer" in each.data) for each in answers] == [(400, True)] * 2


def test_a_damaged_file_is_owned_up_to_at_the_start_and_its_games_can_be_rescued(tmp_path):
    with Server(tmp_path, stderr=subprocess.STDOUT) as server:
        phone = Phone(server.port)
        garbled, whole = phone.open_game("Players: Bo\nBo: 7750"), phone.open_game(f"{ALONE}\nAnn: 500")
        server.stop()
        server.kill()
        path = tmp_path / FILE_NAME
        path.write_bytes(path.read_bytes().replace(b'"player":"Bo"', b'"player":#Bo#'))
        server.start()
        phone.connection.close()
        assert "is damaged" in server.banner
        for response in (phone.request("/healthz"), phone.request(f"{garbled}/game.txt"), phone.enter("50")):
            assert (response.status, b"is damaged" in response.data, b"safe" in response.data) == (503, True, False)
        assert b"Ann" in phone.request(f"{whole}/game.txt").data
