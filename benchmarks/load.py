"""A club evening: 20 games, each with a scorekeeper who banks every second and ten watchers who poll every second."""

import asyncio
import json
import random
import re
import secrets
import time
from statistics import median, quantiles
from urllib.parse import urlencode

import psutil

from benchmarks.common import BANK, Figure, fresh_server, game_file, ratio, succeeded
from tests.support.server import Phone

GAMES, WATCHERS_EACH, SECONDS = 20, 10, 30
MOST_EVENINGS = 3


class Connection:
    """As little HTTP as will do, since the clients share the machine with the server."""

    def __init__(self, port, cookies):
        self.port, self.streams, self.etag = port, None, b""
        self.cookie = "; ".join(f"{name}={value}" for name, value in cookies.items())

    async def request(self, line, headers="", body=""):
        reader, writer = self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        headers += (
            f"Host: 127.0.0.1\r\nCookie: {self.cookie}\r\nAccept-Encoding: gzip\r\nContent-Length: {len(body)}\r\n"
        )
        writer.write(f"{line} HTTP/1.1\r\n{headers}\r\n{body}".encode())
        head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 10)
        if length := re.search(rb"Content-Length: (\d+)", head):
            await reader.readexactly(int(length[1]))
        if etag := re.search(rb"(?i)etag: (\S+)", head):
            self.etag = etag[1]
        if b"Connection: close" in head:
            await reader.read()
            writer.close()
            self.streams = None
        return int(head[9:12])

    async def poll(self, path):
        return await self.request(f"GET {path}/state", f"If-None-Match: {self.etag.decode()}\r\n") in (200, 304)

    async def bank(self, phone):
        entry = {"csrf_token": phone.token, "id": secrets.token_hex(8), "after": phone.head, "steps": BANK}
        phone.head, start = entry["id"], time.perf_counter()
        form = "Content-Type: application/x-www-form-urlencoded\r\n"
        status = await self.request(f"POST {phone.game}/entries", form, urlencode(entry))
        return status == 200, time.perf_counter() - start


async def each_second(offset, action):
    start, results = time.monotonic() + offset, []
    for second in range(SECONDS):
        await asyncio.sleep(start + second - time.monotonic())
        results.append(await action())
    return results


async def evening(server, phones, spare):
    rng, process = random.Random(1), psutil.Process(server.process.pid)
    alone = Connection(server.port, spare.cookies)
    unloaded = median([(await alone.bank(spare))[1] for _ in range(100)])

    def poller(path, cookies):
        connection = Connection(server.port, cookies)
        return each_second(rng.random(), lambda: connection.poll(path))

    def banker(phone):
        connection = Connection(server.port, phone.cookies)
        return each_second(rng.random(), lambda: connection.bank(phone))

    async def memory():
        return sum(each.memory_info().rss for each in [process, *process.children()])

    for phone in phones:  # A watcher has opened the page before it polls.
        succeeded(phone.request(phone.watch_path()))
    polls = [poller(path, {}) for phone in phones for path in [phone.watch_path()] * WATCHERS_EACH]
    polls += [poller(phone.game, phone.cookies) for phone in phones]
    polled, banked, sizes = await asyncio.gather(
        asyncio.gather(*polls), asyncio.gather(*map(banker, phones)), each_second(1, memory)
    )
    return unloaded, [ok for each in polled for ok in each], [bank for each in banked for bank in each], max(sizes)


def points(phone):
    phone.connection.close()
    return sum(player["total"] for player in json.loads(phone.request(f"{phone.game}/state").data)["players"])


def one_evening():
    """The errors, the slow banks and the memory."""
    with fresh_server() as server:
        spare, *phones = (Phone(server.port) for _ in range(GAMES + 1))
        text = game_file(100)
        for phone in (spare, *phones):
            phone.open_game(text)
        before = sum(map(points, phones))
        unloaded, polls, banks, memory = asyncio.run(evening(server, phones, spare))
        lost = len(banks) - (sum(map(points, phones)) - before) // 250
    errors = polls.count(False) + sum(not ok for ok, _ in banks)
    detail = f"{len(polls):,} polls, {len(banks):,} banks"
    slow = quantiles([seconds for _, seconds in banks], n=100)[98]
    return (
        Figure("200 watchers and 20 scorekeepers for 30 s: errors and lost entries", errors + abs(lost), 0, "", detail),
        ratio("The same: 99th percentile of banks, against the unloaded median", slow, unloaded, 10),
        Figure("The same: the server's memory", memory / 1e6, 150, " MB", "peak resident size"),
    )


def measure():
    """Waiting is what this measures, so CPU time will not do, and one stall of the machine decides a 99th percentile.

    A miss is therefore run again, and has to repeat. Errors and memory count from the worst evening.
    """
    evenings = [one_evening()]
    while not evenings[-1][1].met and len(evenings) < MOST_EVENINGS:
        evenings.append(one_evening())
    errors, waits, memory = zip(*evenings, strict=True)
    earlier = "".join(f", after a run of {each.value:.1f}×" for each in waits[:-1])
    yield max(errors, key=lambda figure: figure.value)
    yield waits[-1]._replace(detail=waits[-1].detail + earlier)
    yield max(memory, key=lambda figure: figure.value)
