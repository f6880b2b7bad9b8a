"""The far end of a `Worker`: run each call that arrives on standard input, until it closes."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from pkgutil import resolve_name

from scorekeeper.errors import ScorekeeperError


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, and this ends when that does.
    if sys.platform != "win32":
        os.nice(5)
    calls, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, arguments = pickle.load(calls)
            try:
                answer = resolve_name(function)(*arguments)
            except ScorekeeperError as error:
                answer = error
            pickle.dump(answer, answers)
            answers.flush()


if __name__ == "__main__":
    main()
