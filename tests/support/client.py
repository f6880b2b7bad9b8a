"""A test client that checks every page that it sees."""

import re
import secrets
from collections import Counter
from html import unescape
from html.parser import HTMLParser
from itertools import pairwise

from flask.testing import FlaskClient

from scorekeeper.notation.rulesets import read_rules, write_rules
from tests.support.games import table_in


class _Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.unguarded, self.unlabelled, self._label = [], 0, [], False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.tags.append((tag, attrs))
        self._label = self._label or tag == "label"
        self.unguarded += (tag == "form" and attrs.get("method") == "post") - (attrs.get("name") == "csrf_token")
        is_field = tag in ("input", "select", "textarea") and attrs.get("type") != "hidden"
        if is_field and not self._label and "aria-label" not in attrs:
            self.unlabelled.append(attrs.get("id"))

    def handle_endtag(self, tag):
        self._label = self._label and tag != "label"


def _check(response):
    page = _Page(re.sub(r"<template.*?</template>", "", response.text, flags=re.DOTALL))
    ids = Counter(attrs["id"] for _, attrs in page.tags if "id" in attrs)
    tags = Counter(tag for tag, _ in page.tags)
    assert tags["h1"] == tags["main"] == 1
    assert [name for name, count in ids.items() if count > 1] == []
    assert set(page.unlabelled) <= {attrs.get("for") for tag, attrs in page.tags if tag == "label"} - {None}
    assert page.unguarded == 0
    assert "script-src 'self';" in response.headers["Content-Security-Policy"]
    assert response.headers["Referrer-Policy"] == "strict-origin"


def words(response):
    return " ".join(unescape(re.sub(r"<script.*?</script>|<[^>]+>", " ", response.text, flags=re.DOTALL)).split())


class Client(FlaskClient):
    token = ""

    def open(self, *args, **kwargs):
        response = super().open(*args, **kwargs)
        assert response.status_code != 500
        if response.mimetype == "text/html" and "· Scorekeeper</title>" in response.text:
            _check(response)
        return response

    def patiently(self, path):
        """Ask again while the solver is still at work, as the pages do."""
        for _ in range(30):
            if (response := self.get(path)).status_code != 503:
                break
        return response

    def send(self, path, **fields):
        self.token = self.token or self.get("/api/session").json["token"]
        return self.post(path, data={"csrf_token": self.token, **fields})

    def game(self, rules="", *lines, players="Ann, Bo"):
        text = "\n".join([f"Rules: {rules}", f"Players: {players}", *lines])
        return self.send("/import", text=text, do="import").location

    def head(self, game):
        return ["start", *(entry["id"] for entry in self.get(f"{game}/log").json["entries"])][-1]

    def table(self, game):
        return table_in(self.get(f"{game}/game.txt").text)

    def totals(self, game):
        return {player.name: player.total for player in self.table(game).players}

    def tell(self, path, **values):
        """As the phone app does."""
        return self.post(path, json=values, headers={"X-CSRFToken": self.get("/api/session").json["token"]})

    def start(self, rules="traditional", *names):
        """As a phone sends a game that was started there."""
        setup = {"rules": rules, "names": names or ("Ann", "Bo"), "date": "2026-01-02"}
        return self.tell("/api/games", id=secrets.token_hex(8), setup=setup)

    def listed(self):
        """The addresses of the games that the phone app is told of."""
        return [f"/game/{game['id']}" for game in self.get("/api/scorebook/all").json["games"]]

    def correct(self, game, number, steps):
        entry = {"kind": "correct", "number": number, "steps": steps, "at": "2026-01-02T20:15"}
        assert self.exchange(game, entry).json["refused"] is None

    def enter(self, game, steps):
        """For the player whose turn it is."""
        entry = {"kind": "play", "player": self.table(game).player.name, "steps": steps}
        answer = self.exchange(game, {"kind": "undo"} if steps == "undo" else entry)
        assert answer.json.get("refused") is None
        return answer

    def exchange(self, game, *entries, known=0, head="start", **more):
        """As a phone that keeps score does. Each entry follows the one before, and the first the game's latest."""
        after = self.head(game) if entries else ""
        entries = [{"id": secrets.token_hex(8), "number": 0, **entry} for entry in entries]
        entries = [{"after": before["id"], **entry} for before, entry in pairwise([{"id": after}, *entries])]
        return self.tell(f"{game}/log", known=known, head=head, entries=entries, **more)

    def rules(self, game):
        return write_rules(read_rules(self.get(f"{game}/log").json["setup"]["rules"]))

    def link(self, game, link_kind):
        return re.search(rf"/{link_kind}/[\w-]+", self.get(f"{game}/share").text)[0]
