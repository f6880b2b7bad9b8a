"""A real WebKit, the nearest thing to an iPhone, driven by WebDriver."""

import http.client
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager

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

    def tap(self, selector):
        """A real click, once the element is there to take it."""

        def clicked():
            found = self.post(f"{self.session}/element", using="css selector", value=selector)
            return "error" not in found and not self.post(f"{self.session}/element/{next(iter(found.values()))}/click")

        self.until(clicked)


@contextmanager
def webkit_at(origin):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], start_new_session=True) as driver:
        try:
            yield WebKit(port, origin)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
