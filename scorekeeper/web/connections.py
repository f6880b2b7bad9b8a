"""Waitress, taught to answer an upload of any size, and to let no idle connection keep a phone out."""

import socket
import sys
import time
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser, ParsingError
from waitress.receiver import ChunkedReceiver
from waitress.server import TcpWSGIServer
from waitress.utilities import BadRequest

from scorekeeper.game.limits import MAX_BYTES

# A pasted file and an uploaded one may come together, and a browser doubles each line end.
MAX_REQUEST = 4 * MAX_BYTES
# Waitress counts its listener and its wake-up pipe among the connections.
_OWN_SOCKETS = 2
# Seconds. A connection that has only just been taken has not had the time to ask for anything.
_IDLE_AFTER = 0.25
_UNREADABLE = "The request cannot be read."


class _Body(OverflowableBuffer):
    """Past the limit it is read and thrown away, since a browser hears no refusal until it has sent everything."""

    def append(self, s: bytes) -> None:
        if len(self) <= MAX_REQUEST:
            super().append(s)


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        try:
            super().parse_header(header_plus)
        except ValueError:  # Such as a length with thousands of digits.
            raise ParsingError(_UNREADABLE) from None
        if self.body_rcv is not None:
            self.body_rcv.buf = _Body(self.adj.inbuf_overflow)

    def received(self, data: bytes) -> int:
        """What stands between a body's chunks is held in memory, so it still needs a limit."""
        consumed, body = super().received(data), self.body_rcv
        if isinstance(body, ChunkedReceiver) and len(body.control_line + body.trailer) > MAX_BYTES:
            self.error, self.completed = BadRequest(_UNREADABLE), True
        return consumed


class _Channel(HTTPChannel):
    parser_class = _Parser


class Server(TcpWSGIServer):
    channel_class = _Channel
    active_channels: Any  # By file number. Its stub has the wrong type.

    def __init__(self, app: WSGIApplication, listener: socket.socket, **settings: Any) -> None:
        sockinfo = (listener.family, listener.type, listener.proto, listener.getsockname())
        super().__init__(
            app, _sock=listener, bind_socket=False, sockinfo=sockinfo, max_request_body_size=sys.maxsize, **settings
        )

    def readable(self) -> bool:
        """Waitress asks this before it takes a connection. The last place is kept free by ending the longest idle."""
        if len(self.active_channels) + _OWN_SOCKETS >= self.adj.connection_limit - 1:
            since = time.time() - _IDLE_AFTER
            idle = [each for each in self.active_channels.values() if not each.requests and each.last_activity < since]
            if oldest := min(idle, key=lambda channel: channel.last_activity, default=None):
                oldest.will_close = True
                with suppress(OSError):  # Otherwise one that has stopped reading would never be ready to close.
                    oldest.socket.shutdown(socket.SHUT_RDWR)
        return super().readable()
