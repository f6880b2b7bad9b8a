"""A real WebKit, the nearest thing to an iPhone, driven by WebDriver."""

import http.client
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path

SET = """const field = document.getElementById(arguments[0]);
field.value = arguments[1];
for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));"""
VALUES = "arguments[0].map((id) => document.getElementById(id)?.value)"


class WebKit:
    def __init__(self, port, origin, arguments):
        self.port, self.origin = port, origin
        self.until(self.listens)
        browser = {"binary": str(Path(__file__).with_name("webkit_browser.py")), "args": arguments}
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": browser}}
        self.session = f"/session/{self.post('/session', capabilities=wanted)['sessionId']}"

    def listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def post(self, path, method="POST", **body):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=90)) as connection:
            connection.request(method, path, json.dumps(body))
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

    def is_stored(self):
        self.until(lambda: self.run("return 'stored' in document.documentElement.dataset") is True)

    def act(self, selector, action, **body):
        """Once the element is there to take it."""

        def taken():
            found = self.post(f"{self.session}/element", using="css selector", value=selector)
            if "error" in found:
                return False
            return not self.post(f"{self.session}/element/{next(iter(found.values()))}/{action}", **body)

        self.until(taken)

    def tap(self, selector):
        """A real click. It is not the second half of a double tap."""
        time.sleep(0.41)
        self.run("document.querySelector(arguments[0])?.scrollIntoView({ block: 'center' })", selector)
        self.act(selector, "click")

    def type(self, selector, text, *, tap=True):
        if tap:
            self.tap(selector)
        self.act(selector, "value", text=text)


@contextmanager
def webkit_at(port, folder, host="localhost"):
    """It keeps all that it stores in `folder`. Any other name than localhost reaches the port as through a proxy."""
    arguments = [str(folder), *([f"http://127.0.0.1:{port}"] if host != "localhost" else [])]
    origin = f"http://{host}:{port}"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], start_new_session=True) as driver:
        try:
            webkit = WebKit(port, origin, arguments)
            yield webkit
            webkit.post(webkit.session, method="DELETE")
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
