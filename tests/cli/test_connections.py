"""Uploads of any size get an answer, and idle connections keep nobody out."""

import http.client
import socket
from contextlib import ExitStack

import pytest

from tests.support.server import Phone

MEGABYTE = 1024 * 1024


@pytest.mark.parametrize("chunked", [False, True])
def test_an_upload_that_is_far_too_large_gets_a_page_that_says_so(own_server, chunked):
    phone = Phone(own_server.port)
    headers = {"Content-Type": "multipart/form-data; boundary=x"}
    if not chunked:
        headers["Content-Length"] = str(40 * MEGABYTE)
    phone.connection.request("POST", "/import", (b"x" * MEGABYTE for _ in range(40)), headers)
    response = phone.connection.getresponse()
    assert (response.status, b"1 MB at most" in response.read()) == (413, True)
    assert phone.request("/").status == 200


@pytest.mark.parametrize(
    "rest",
    [b"Content-Length: " + b"9" * 5000 + b"\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\n" + b"1" * (MEGABYTE + 1)],
    ids=["a length of 5,000 digits", "a chunk's length that never ends"],
)
def test_a_length_that_cannot_be_read_is_refused(own_server, rest):
    with socket.create_connection(("127.0.0.1", own_server.port), 20) as connection:
        connection.sendall(b"POST /import HTTP/1.1\r\nHost: table.test\r\n" + rest)
        response = http.client.HTTPResponse(connection)
        response.begin()
        assert response.status == 400


@pytest.mark.parametrize("sent", [b"", b"GET / HT"], ids=["silent", "stalled"])
def test_more_idle_connections_than_it_can_hold_keep_no_phone_out(own_server, sent):
    with ExitStack() as stack:
        idle = [stack.enter_context(socket.create_connection(("127.0.0.1", own_server.port), 20))]
        for _ in range(600):
            idle.append(stack.enter_context(socket.create_connection(("127.0.0.1", own_server.port), 20)))
            idle[-1].sendall(sent)
        phone = Phone(own_server.port)
        phone.connection.timeout = 20  # An idle connection would end by itself after 30 s.
        phone.open_game("Players: Ann")
        assert (phone.enter("500").status, idle[0].recv(1)) == (200, b"")
