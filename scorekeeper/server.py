"""Serve the app with waitress, and stop cleanly."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from scorekeeper.app import create_app
from scorekeeper.db.backups import holding
from scorekeeper.db.database import Database
from scorekeeper.errors import Unavailable
from scorekeeper.web.address import EVERYWHERE, Address, read_public_url
from scorekeeper.web.connections import Server
from scorekeeper.web.jobs import stop_jobs

_THREADS = 20  # More than can ever be waiting on the workers.
_CONNECTIONS = 500
_CHECKPOINT_EVERY = 4  # Seconds. One that a reader holds up has a second try within ten.
# Two for each thread's connection to the database, the workers' pipes, and the files being served.
_OTHER_FILES = 128
# Ctrl+C, a service manager, a closed terminal, and a closed window on Windows.
_STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class Listening(NamedTuple):
    address: Address
    database: Database
    given_up: list[str]
    """The addresses that phones were given before, and that no longer lead here."""
    run: Callable[[], None]
    """Answer requests until told to stop."""


@contextmanager
def open_server(
    data: Path, host: str | None, port: int, public_url: str, warn: Callable[[str], None]
) -> Iterator[Listening]:
    """When the block ends, so have the workers, and the data is all in its one file."""
    public_url = read_public_url(public_url) if public_url else ""
    host = host.strip("[]") if host else "127.0.0.1" if public_url else "0.0.0.0"
    with _listen(host, port) as listener, holding(data), _opened(data, warn) as database, _checkpointed(database):
        bound, port = listener.getsockname()[:2]
        address = Address(bound if bound in EVERYWHERE else host, port, public_url)
        given_up = []
        with suppress(Unavailable):  # Games can still be read from a full disk.
            database.verify()  # The scorebooks of a damaged file cannot all be listed.
            given_up = address.given_up(database)
            address.remember(database)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        os.environ["PYTHONSAFEPATH"] = "1"  # The workers must not import what happens to lie in the current folder.
        app = create_app(database, address)
        server = Server(
            app,
            listener,
            threads=_THREADS,
            connection_limit=_room_for_connections(),
            channel_timeout=30,
            trusted_proxy="*" if public_url else None,
            trusted_proxy_headers={"x-forwarded-for"} if public_url else set(),
            ident="",
        )
        _stop_on_signals(partial(stop_jobs, app))
        gc.freeze()  # A full collection would otherwise stall every request while it walked the libraries' objects.
        yield Listening(address, database, given_up, server.run)


def _listen(host: str, port: int) -> socket.socket:
    try:
        if ":" in host:  # Left to itself, `::` would not answer at the IPv4 addresses that phones are given.
            return socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=True)
        return socket.create_server((host, port))
    except (TypeError, ValueError):  # A name that cannot be encoded, or no IPv6.
        raise Unavailable(f"Cannot listen on {host}: it is not an address of this computer.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Unavailable(
                f"Port {port} is already in use. If Scorekeeper is not running already, choose another with --port."
            ) from None
        raise Unavailable(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


@contextmanager
def _opened(data: Path, warn: Callable[[str], None]) -> Iterator[Database]:
    database = Database(data)
    try:
        database.verify()
    except Unavailable as error:
        warn(f"{error} Until then, games that can still be read can be exported.")
    try:
        yield database
    finally:
        try:
            database.close()
        except Unavailable as error:
            warn(f"{error} The latest games may be in {database.path}-wal: keep the data folder whole.")


@contextmanager
def _checkpointed(database: Database) -> Iterator[None]:
    """People copy the data file by itself, and a server that is killed cannot tidy up."""
    stopped = threading.Event()

    def keep_up() -> None:
        while not stopped.wait(_CHECKPOINT_EVERY):
            with suppress(Unavailable):  # The next save meets the same trouble, and reports it.
                database.checkpoint()

    thread = threading.Thread(target=keep_up, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()


def _room_for_connections() -> int:
    """macOS allows 256 open files unless asked for more. Out of files, the server could not even open its data."""
    if sys.platform == "win32":
        return _CONNECTIONS
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 1024  # As many as select() can watch.
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return _CONNECTIONS
    allowed = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
    return min(_CONNECTIONS, max(allowed - _OTHER_FILES, allowed // 4))


def _stop_on_signals(first: Callable[[], None]) -> None:
    def stop(*_: object) -> None:
        for each in _STOPS:  # A second Ctrl+C must not cut the saving short.
            signal.signal(each, signal.SIG_IGN)
        first()  # Waitress then waits for its requests, and they may be waiting for jobs.
        sys.exit()

    for each in _STOPS:
        if signal.getsignal(each) != signal.SIG_IGN:  # As SIGHUP is under nohup.
            signal.signal(each, stop)
