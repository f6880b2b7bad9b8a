"""A full room: 30 tables that each bank every second, and 100 screens on the leaderboard. And an idle host."""

import json
import re

from playwright.sync_api import sync_playwright

from benchmarks.common import Figure, fresh_server, succeeded
from benchmarks.crowd import POINTS_A_BANK, SECONDS, Connection, best_of, evening
from tests.support import browser, night
from tests.support.proxy import Proxy
from tests.support.server import Phone

TABLES, PER_TABLE, SCREENS = 30, 4, 100


class Screen(Connection):
    def __init__(self, port, room):
        super().__init__(port, {})
        self.room = room

    async def poll(self):
        status, body = await self.get(f"{self.room}/board")
        return status == 304 or (status == 200 and b"Leaderboard" in body)


def new_phone(server):
    phone = Phone(server.port)
    phone.token = json.loads(phone.request("/api/session").data)["token"]
    return phone


def host_a_night(server, tables):
    """The room's link, and a phone at each table."""
    host, players = new_phone(server), ",".join(f"Player {number}" for number in range(tables * PER_TABLE))
    drawn = host.request("/night", {"players": players, "per_table": PER_TABLE, "ends": "bell"})
    host.request(drawn.headers["Location"], {"do": "clock", "draws": 0, "minutes": 20})
    page = succeeded(host.request(drawn.headers["Location"])).data.decode()
    phones = [new_phone(server) for _ in range(tables)]
    for phone, link in zip(phones, re.findall(r"/table/[\w-]+", page), strict=True):
        phone.game = phone.request(link).headers["Location"]
        phone.catch_up()
    return re.search(r"/room/[\w-]+", page)[0], phones


def one_evening():
    with fresh_server() as server:
        (room, phones), (_, (spare,)) = host_a_night(server, TABLES), host_a_night(server, 1)
        succeeded(spare.request(room))
        screens = [Screen(server.port, room) for _ in range(SCREENS)]
        errors, *others = evening(f"{TABLES} tables and {SCREENS} screens", server, phones, spare, screens)
        page = succeeded(Phone(server.port).request(room)).data.decode()
    shown = sum(map(int, re.findall(r'<data value="(\d+)"', page)))
    not_on_the_leaderboard = abs(TABLES * SECONDS - shown // POINTS_A_BANK)
    return errors._replace(value=max(errors.value, not_on_the_leaderboard)), *others


def idle_host():
    with fresh_server() as server, Proxy(server.port) as proxy, sync_playwright() as playwright:
        page = browser.launch(playwright).new_page(viewport=browser.PHONE)
        host = browser.Screen(page, f"http://{browser.HOST}:{proxy.port}")
        night.draw(host, TABLES * PER_TABLE, PER_TABLE, minutes="20")
        host.tap("Start_the_clock").says("to the bell").page.wait_for_timeout(1000)
        proxy.replies.clear()
        page.wait_for_timeout(10_000)
        replies = list(proxy.replies)
    assert replies
    detail = f"{len(replies)} responses, headers included"
    return Figure(
        f"An idle host of {TABLES} tables for 10 s, with the clock running", sum(replies) / 1000, 8, " kB", detail
    )


def measure():
    yield from best_of(one_evening)
    yield idle_host()
