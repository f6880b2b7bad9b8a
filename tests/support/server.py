"""The real command, on the loopback address, and a plain HTTP client for it."""

import http.client
import json
import re
import secrets
import signal
import subprocess
import sys
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.support.games import table_in, totals

COMMAND = [sys.executable, "-m", "scorekeeper"]


class Server:
    def __init__(self, data, *arguments, command=COMMAND, **popen):
        self.data, self.arguments, self.command, self.popen, self.port = data, arguments, command, popen, 0

    def start(self):
        """On the port that it had before, if it has run before."""
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        self.process = self.launch(["serve", *where, *self.arguments])
        self.banner = ""
        for line in self.process.stdout:
            self.banner += line
            if "Ctrl+C" in line:
                break
        self.port = int(re.search(r"127\.0\.0\.1(?::|, port )(\d+)", self.banner)[1])
        return self

    def launch(self, arguments):
        return subprocess.Popen([*self.command, *arguments], stdout=subprocess.PIPE, encoding="utf-8", **self.popen)

    def stop(self, how=signal.SIGTERM):
        """Ask it to stop, and return its exit status."""
        self.process.send_signal(how)
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class Phone:
    """Keeps its connection and its cookies, as a browser does."""

    def __init__(self, port):
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.cookies = {}
        self.token = ""

    def request(self, path, form=None, values=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        body = form and urlencode({"csrf_token": self.token, **form}).encode()
        if form:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        if values:
            body = json.dumps(values).encode()
            headers |= {"Content-Type": "application/json", "X-CSRFToken": self.token}
        try:
            self.connection.request("POST" if body else "GET", path, body, headers)
            response = self.connection.getresponse()
            response.data = response.read()
        except (OSError, http.client.HTTPException):
            self.connection.close()
            raise
        for cookie in response.headers.get_all("Set-Cookie", ()):
            self.cookies.update((name, morsel.value) for name, morsel in SimpleCookie(cookie).items())
        return response

    def open_game(self, text):
        self.token = re.search(r'name="csrf_token" value="([^"]+)', self.request("/import").data.decode())[1]
        self.game = self.request("/import", {"text": text, "do": "import"}).headers["Location"]
        self.catch_up()
        return self.game

    def catch_up(self):
        """Learn where the log ends, and who plays next, as a phone does when it opens a game."""
        log = json.loads(self.request(f"{self.game}/log").data)
        ids = [entry["id"] for entry in log["entries"]]
        self.head, self.known, self.names = ["start", *ids][-1], len(ids), log["setup"]["names"]
        turns = [entry["player"] for entry in log["entries"] if entry["kind"] == "play"]
        self.seat = self.names.index(turns[-1]) + 1 if turns and turns[-1] in self.names else 0

    def totals(self):
        return totals(table_in(self.request(f"{self.game}/game.txt").data.decode()))

    def exchange(self, steps=None, entry_id=None):
        """What a phone posts to its game's log, with any `steps` for the player whose turn it is."""
        values = {"known": self.known, "head": self.head, "entries": []}
        if steps:
            entry = {"id": entry_id or secrets.token_hex(8), "after": self.head, "kind": "play", "steps": steps}
            values["entries"].append({**entry, "number": 0, "player": self.names[self.seat % len(self.names)]})
        after = values["entries"][-1]["id"] if steps else self.head
        return {**values, "screen": {"phone": "phone", "after": after, "taps": []}}

    def hear(self, answer):
        """Move on past the one entry that was sent. After a keep, the turn goes on."""
        (entry,) = json.loads(answer)["entries"]
        self.head, self.known = entry["id"], self.known + 1
        self.seat += not entry["steps"].split("; ")[-1].startswith("keep")

    def enter(self, steps, entry_id=None):
        response = self.request(f"{self.game}/log", values=self.exchange(steps, entry_id))
        if response.status == 200:
            self.hear(response.data)
        return response

    def watch_path(self):
        return re.search(r"/watch/[\w-]+", self.request(f"{self.game}/share").data.decode())[0]
