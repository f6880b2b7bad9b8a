"""On Back, WebKit shows a page as it was left, even one sent with no-store, and resets its fields."""

import http.client
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing

import pytest

SET = """const field = document.getElementById(arguments[0]);
field.value = arguments[1];
for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));"""
VALUES = "arguments[0].map((id) => document.getElementById(id)?.value)"


class WebKit:
    def __init__(self, port, origin):
        self.port, self.origin = port, origin
        self.until(self.listens)
        self.session = f"/session/{self.post('/session', capabilities={})['sessionId']}"

    def listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def post(self, path, **body):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=90)) as connection:
            connection.request("POST", path, json.dumps(body))
            return json.load(connection.getresponse())["value"]

    def go(self, path):
        self.post(f"{self.session}/url", url=self.origin + path)

    def run(self, script, *values):
        return self.post(f"{self.session}/execute/sync", script=script, args=values)

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.1)

    def says(self, words):
        self.until(lambda: self.run("return document.body.innerText.includes(arguments[0])", words) is True)

    def holds(self, **fields):
        self.until(lambda: self.run(f"return {VALUES}", list(fields)) == list(fields.values()))

    def visit_and_come_back(self, selector):
        self.run("window.left = true; document.querySelector(arguments[0]).click()", selector)
        self.until(lambda: self.run("return !window.left && document.readyState") == "complete")
        self.run("history.back()")


@pytest.fixture(scope="module")
def webkit(server):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], start_new_session=True) as driver:
        try:
            yield WebKit(port, f"http://127.0.0.1:{server.port}")
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def test_home_has_what_was_typed_and_then_the_game_just_started(webkit):
    typed = {"player1": "Ann", "player2": "Bo", "starts": "2", "opening": "350", "rules": "zilch"}
    webkit.go("/")
    webkit.until(lambda: webkit.run("return document.querySelectorAll('#players button').length") == 3)
    for field in typed.items():
        webkit.run(SET, *field)
    webkit.visit_and_come_back("#more-rules")
    webkit.holds(**typed)
    webkit.says("six dice always score")
    webkit.visit_and_come_back(".primary")
    webkit.says("Carry on: Bo and Ann")


def test_a_rules_picker_agrees_with_its_page(webkit):
    webkit.go("/how-to-play?rules=traditional")
    webkit.run(SET, "rules", "boxed")
    webkit.says("Your first bank must be 500")
    webkit.run("history.back()")
    webkit.holds(rules="traditional")
    for words in ("Three 1s are 1,000 and a straight", "Compare the presets"):
        webkit.says(words)


def test_the_print_page_has_what_was_typed(webkit):
    typed = {"title": "Tea", "columns": "3", "rounds": "12", "paper": "a4", "player1": "Ann"}
    webkit.go("/print?paper=letter")
    for field in typed.items():
        webkit.run(SET, *field)
    webkit.says("3 players, 12 rounds.")
    webkit.run("document.getElementById('preview-words').replaceChildren()")
    webkit.visit_and_come_back("[formaction]")
    webkit.says(" rounds.")  # The fields are reset a moment after the page shows, but before its preview is back.
    webkit.holds(**typed)
