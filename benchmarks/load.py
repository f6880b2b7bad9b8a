"""A club evening: 20 games, each with a scorekeeper who banks every second and ten watchers who poll every second."""

import json

from benchmarks.common import fresh_server, game_file, succeeded
from benchmarks.crowd import Connection, best_of, evening
from tests.support.server import Phone

GAMES, WATCHERS_EACH = 20, 10


class Watcher(Connection):
    """It asks for the entries after the last that it has."""

    def __init__(self, port, path, phone):
        super().__init__(port, {})
        self.path, self.known, self.head = path, phone.known, phone.head

    async def poll(self):
        status, body = await self.get(f"{self.path}/log?known={self.known}&head={self.head}")
        if status == 200 and (news := json.loads(body))["entries"]:
            self.known, self.head = news["since"] + len(news["entries"]), news["entries"][-1]["id"]
        return status in (200, 304)


def one_evening():
    """Each game has a rematch, so that every poll pays for its night too."""
    with fresh_server() as server:
        spare, *phones = (Phone(server.port) for _ in range(GAMES + 1))
        text, watchers = game_file(100), []
        for phone in (spare, *phones):
            phone.open_game(text)
            phone.request(f"{phone.game}/rematch", {"do": "rematch"})
        for phone in phones:
            path = phone.watch_path()
            succeeded(phone.request(path))  # A watcher has opened the page before it polls.
            watchers += [Watcher(server.port, path, phone) for _ in range(WATCHERS_EACH)]
        return evening("200 watchers and 20 scorekeepers", server, phones, spare, watchers)


def measure():
    return best_of(one_evening)
