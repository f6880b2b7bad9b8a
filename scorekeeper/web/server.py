"""Serve the app with waitress."""

import errno
import gc
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from waitress.server import create_server

from scorekeeper.errors import Unavailable
from scorekeeper.store.database import Database
from scorekeeper.web.address import Address, read_public_url
from scorekeeper.web.app import MAX_REQUEST, create_app


def open_server(data: Path, host: str | None, port: int, public_url: str) -> tuple[Address, Callable[[], None]]:
    """Start listening. Requests are answered once the function that this returns is called."""
    public_url = read_public_url(public_url) if public_url else ""
    host = host or ("127.0.0.1" if public_url else "0.0.0.0")
    listener = _listen(host, port)
    address = Address(host, listener.getsockname()[1], public_url)
    database = Database(data)
    with suppress(Unavailable):  # Games can still be read from a full disk.
        address.remember(database)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        create_app(database, address),
        sockets=[listener],
        threads=20,  # More than can ever be waiting on the workers.
        connection_limit=500,
        channel_timeout=30,
        max_request_body_size=4 * MAX_REQUEST,  # The app's own refusal is friendlier, so it comes first.
        trusted_proxy="*" if public_url else None,
        trusted_proxy_headers={"x-forwarded-for"} if public_url else set(),
        ident="",
    )
    gc.freeze()  # A full collection would otherwise stall every request while it walked the libraries' objects.
    return address, server.run


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Unavailable(
                f"Port {port} is already in use. If Scorekeeper is not running already, choose another with --port."
            ) from None
        raise Unavailable(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
