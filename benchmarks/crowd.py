"""Many phones at once: scorekeepers who each bank every second, and screens that each poll every second."""

import asyncio
import gzip
import json
import random
import re
import time
from statistics import median, quantiles

import psutil

from benchmarks.common import BANK, Figure, ratio

SECONDS = 30
MOST_EVENINGS = 3
POINTS_A_BANK = 250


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
        head, data = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 10), b""
        if length := re.search(rb"Content-Length: (\d+)", head):
            data = await reader.readexactly(int(length[1]))
        elif b"Transfer-Encoding: chunked" in head:
            while size := int(await reader.readline(), 16):
                data += (await reader.readexactly(size + 2))[:-2]
            await reader.readline()
        if etag := re.search(rb"(?i)etag: (\S+)", head):
            self.etag = etag[1]
        if b"Connection: close" in head:
            data += await reader.read()
            writer.close()
            self.streams = None
        return int(head[9:12]), gzip.decompress(data) if b"Content-Encoding: gzip" in head else data

    async def get(self, path):
        return await self.request(f"GET {path}", f"If-None-Match: {self.etag.decode()}\r\n")

    async def bank(self, phone):
        """Whether it counted, and how long it took."""
        headers = f"Content-Type: application/json\r\nX-CSRFToken: {phone.token}\r\n"
        body, start = json.dumps(phone.exchange(BANK)), time.perf_counter()
        status, answer = await self.request(f"POST {phone.game}/log", headers, body)
        seconds = time.perf_counter() - start
        if status == 200:
            phone.hear(answer)
        return status == 200, seconds


async def each_second(offset, action):
    start, results = time.monotonic() + offset, []
    for second in range(SECONDS):
        await asyncio.sleep(start + second - time.monotonic())
        results.append(await action())
    return results


async def _play(server, phones, spare, screens):
    rng, process = random.Random(1), psutil.Process(server.process.pid)
    alone = Connection(server.port, spare.cookies)
    unloaded = [await alone.bank(spare) for _ in range(100)]
    assert all(counted for counted, _ in unloaded)

    def banker(phone):
        connection = Connection(server.port, phone.cookies)
        return each_second(rng.random(), lambda: connection.bank(phone))

    async def memory():
        return sum(each.memory_info().rss for each in [process, *process.children()])

    polled, banked, sizes = await asyncio.gather(
        asyncio.gather(*(each_second(rng.random(), screen.poll) for screen in screens)),
        asyncio.gather(*map(banker, phones)),
        each_second(1, memory),
    )
    polls, banks = [ok for each in polled for ok in each], [bank for each in banked for bank in each]
    return median(seconds for _, seconds in unloaded), polls, banks, max(sizes)


def _points(phone):
    phone.connection.close()
    return sum(phone.totals())


def evening(crowd, server, phones, spare, screens):
    """The errors, the slow banks and the memory. `spare` banks alone beforehand."""
    before = sum(map(_points, phones))
    unloaded, polls, banks, memory = asyncio.run(_play(server, phones, spare, screens))
    lost = len(banks) - (sum(map(_points, phones)) - before) // POINTS_A_BANK
    errors = polls.count(False) + sum(not counted for counted, _ in banks)
    detail = f"{len(polls):,} polls, {len(banks):,} banks"
    slow = quantiles([seconds for _, seconds in banks], n=100)[98]
    return (
        Figure(f"{crowd} for {SECONDS} s: errors and lost entries", errors + abs(lost), 0, "", detail),
        ratio("The same: 99th percentile of banks, against the unloaded median", slow, unloaded, 20),
        Figure("The same: the server's memory", memory / 1e6, 150, " MB", "peak resident size"),
    )


def best_of(one_evening):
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
