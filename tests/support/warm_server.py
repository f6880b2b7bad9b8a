"""The real server, forked from a process that has loaded its modules already. That is most of what a start costs."""

import atexit
import gc
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from functools import cache
from pathlib import Path

from tests.support.server import COMMAND, Server


class WarmServer(Server):
    def launch(self, arguments):
        """With a command or an environment of its own, it has to start from cold."""
        return super().launch(arguments) if self.popen or self.command != COMMAND else _Forked(arguments)


class _Forked:
    """As much of `Popen` as a `Server` needs."""

    def __init__(self, arguments):
        reading, writing = os.pipe()
        self.pid, self.returncode = _ask(arguments, writing, 2), None
        os.close(writing)
        self.stdout = os.fdopen(reading, encoding="utf-8")

    def send_signal(self, how):
        if self.returncode is None:
            os.kill(self.pid, how)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def wait(self, timeout=30):
        if self.returncode is None:
            killer = threading.Timer(timeout, self.kill)
            killer.start()
            self.returncode = _ask(self.pid)
            killer.cancel()
        return self.returncode


def _ask(request, *files):
    """Arguments, with an output and an error stream, get a new server's id. An id gets its exit status."""
    socket.send_fds(_parent(), [json.dumps(request).encode()], files)
    return int(_parent().recv(64))


@cache
def _parent():
    ours, theirs = socket.socketpair()
    templates = tempfile.TemporaryDirectory()
    with theirs:
        command = [sys.executable, "-m", __name__, templates.name]
        process = subprocess.Popen(command, stdin=theirs, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2])
    for last_first in (templates.cleanup, process.communicate, ours.close):
        atexit.register(last_first)
    return ours


def _fork_servers(compiled_templates):
    from flask import Flask
    from jinja2 import FileSystemBytecodeCache

    import scorekeeper.server  # noqa: F401
    from scorekeeper.cli import main
    from scorekeeper.language import in_every_language
    from scorekeeper.words.formats import tr

    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(compiled_templates)}
    in_every_language(lambda: tr("{points}", points=1))  # This reads the catalogues and the locales.
    gc.freeze()
    tests = socket.socket(fileno=0)
    while (received := socket.recv_fds(tests, 65536, 2))[0]:
        request, files = json.loads(received[0]), received[1]
        if not files:
            answer = os.waitstatus_to_exitcode(os.waitpid(request, 0)[1])
        elif not (answer := os.fork()):
            for stream, file in enumerate([os.open(os.devnull, os.O_RDONLY), *files]):
                os.dup2(file, stream)
                os.close(file)
            main(request)
        for file in files:
            os.close(file)
        tests.send(b"%d" % answer)


if __name__ == "__main__":
    _fork_servers(sys.argv[1])
