"""A full room: 30 tables that each bank every second, and 100 screens on the leaderboard."""

import json
import re

from benchmarks.common import fresh_server, succeeded
from benchmarks.crowd import POINTS_A_BANK, SECONDS, Connection, best_of, evening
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
    phone.token = json.loads(phone.request("/pocket/session").data)["token"]
    return phone


def host_a_night(server, tables):
    """The room's link, and a phone at each table."""
    host, players = new_phone(server), ",".join(f"Player {number}" for number in range(tables * PER_TABLE))
    drawn = host.request("/night", {"players": players, "per_table": PER_TABLE, "ends": "bell"})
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


def measure():
    return best_of(one_evening)
