"""Chromium, and a scorekeeper's thumbs."""

import os
import re
import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

# A name other than localhost, so that pages get no more than plain http on a home network would give them.
HOST = "table.test"
PHONE = {"width": 375, "height": 600}

_WAIT_OUT_A_DOUBLE_TAP = """(control) => {
    let last = window.lastClick;
    try {
        last ??= JSON.parse(sessionStorage.getItem("last tap"));
    } catch {}
    if (!window.lastClick) {
        addEventListener("mousedown", (event) => {
            window.lastClick = { at: Date.now(), x: event.clientX, y: event.clientY, target: event.target };
        }, true);
    }
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const near = last && Math.hypot(x + width / 2 - last.x, y + height / 2 - last.y) < 40;
    return near && !control.contains(last.target ?? null) ? Math.max(0, last.at + 420 - Date.now()) : 0;
}"""
# Timers of one length fire in order, so this looks just after the page has saved its latest tap.
_ALL_SENT = """() => new Promise((done) => setTimeout(() => done(
    Object.entries(localStorage)
        .filter(([key]) => /^pocket:\\w+$/.test(key))
        .map(([, text]) => JSON.parse(text))
        .every(({ state, listing }) => state.sync?.link && !listing.unsent)
), 80))"""

_SETTLED = """() => Object.entries(localStorage)
    .filter(([key]) => /^pocket:\\w+$/.test(key))
    .map(([, text]) => JSON.parse(text))
    .every(({ state, listing }) =>
        !["only here", "linked"].includes(state.sync.kind) || (state.sync.link && !listing.unsent))"""


def launch(playwright):
    """The headless shell comes first: the whole browser draws a window's toolbar for every phone."""
    names = os.environ.get("CHROMIUM", ""), "chromium-headless-shell", "chromium", "chromium-browser"
    path = next(filter(None, map(shutil.which, names)), None)
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"
    return playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server"])


class Screen:
    def __init__(self, page, origin):
        self.page, self.origin, self.taps, self.just_ended = page, origin, 0, False

    def go(self, path):
        self.page.goto(path if ":" in path.split("/")[0] else self.origin + path)
        return self

    def start(self, rules="traditional", players="Ann Bo"):
        self.go(f"/?rules={rules}")
        for seat, name in enumerate(players.split(), 1):
            self.page.get_by_label(f"Player {seat}", exact=True).fill(name)
        self.key("Start game").click()
        expect(self.key("1")).to_be_enabled()
        return self

    def paste(self, text):
        self.go("/import").page.get_by_label("Paste or type").fill(text)
        self.key("Import").click()
        expect(self.standings.or_(self.key("Keep it"))).to_be_visible()
        if not self.standings.count():
            self.key("Keep it").click()
        expect(self.standings).to_be_visible()
        return self

    def key(self, name):
        exact = name.isdigit() or name in ("Dice", "Points", "Share") or name.startswith("+")
        pattern = f"^{re.escape(name)}$" if exact else f"^{name.replace('_', ' ')}"
        return self.page.get_by_role("button", name=re.compile(pattern))

    def tap(self, names):
        """Each word is one tap. One that could be the second half of a double tap is spaced out."""
        for name in names.split():
            ends = name in ("Bank", "Farkle", "Save")
            if ends and self.just_ended:
                self.page.wait_for_timeout(420)
            self.click(self.key(name))
            self.taps, self.just_ended = self.taps + 1, ends or name == "Count_it"
        return self

    def click(self, control):
        if wait := control.evaluate(_WAIT_OUT_A_DOUBLE_TAP):
            self.page.wait_for_timeout(wait)
        control.click()
        return self

    def choose(self, dice):
        """Select a keep, from the full list if it is not on the screen."""
        keep = self.key(f"Keep {' '.join(dice)} for ")
        expect(self.page.locator("#keeps")).to_be_visible()
        if not keep.count():
            self.tap("All_keeps").page.wait_for_selector("#panel[open]")
        self.click(keep.last)

    def at_the_table(self, what, button, **fields):
        """Open a part of More, fill in its fields by their names, and send it."""
        self.tap("More").click(self.page.get_by_text(what, exact=True))
        for name, value in fields.items():
            field = self.page.locator(f"#{name}")
            field.select_option(value) if field.evaluate("field => field.tagName") == "SELECT" else field.fill(value)
        return self.tap(button)

    def open_turn(self, cell):
        """Its working, by a cell of the sheet such as "Bo, round 2"."""
        return self.tap("Sheet").click(self.key(f"{cell}:"))

    def correct(self, cell, keys):
        return self.open_turn(cell).tap(f"Correct {keys} Save")

    def exported(self):
        """The game file, as the server has it."""
        return self.page.evaluate("fetch(`${location.hash.slice(1)}/game.txt`).then((answer) => answer.text())")

    def reopen(self):
        """As after closing the browser. With no server and no service worker, Chromium cannot reload."""
        url = self.page.url
        return self.go("about:blank").go(url)

    def is_stored(self):
        """Wait until the phone holds all that it needs to open with no server."""
        self.page.wait_for_selector("html[data-stored]", state="attached")
        return self

    @property
    def all_sent(self):
        return self.page.evaluate(_ALL_SENT)

    def is_saved(self):
        """Wait until the server has every entry of every game on this phone."""
        for _ in range(300):
            if self.all_sent:
                return self
            self.page.wait_for_timeout(100)
        raise AssertionError("Some entries never reached the server.")

    def is_settled(self):
        """Wait until each game on this phone has reached the server, or needs a choice."""
        self.page.evaluate(_ALL_SENT)
        self.page.wait_for_function(_SETTLED)
        return self

    @property
    def standings(self):
        return self.page.get_by_label("Standings")

    @property
    def this_turn(self):
        return self.page.get_by_label("This turn")

    def shows_totals(self, *totals):
        expect(self.standings.locator("data")).to_have_text([f"{total:,}".replace("-", "−") for total in totals])
        return self

    def shows_running(self, name, points):
        expect(self.this_turn).to_have_text(re.compile(rf"^\s*{re.escape(name)}\s+(to roll\s+)?{points:,}\s*$"))

    def says(self, words):
        expect(self.page.locator("body")).to_contain_text(words, use_inner_text=True)
        return self

    def link(self, name):
        self.tap("Share")
        href = self.page.get_by_role("link", name=name).get_attribute("href")
        self.tap("Close")
        return href[href.index("/", len("https://")) :]

    def violations(self):
        """What axe-core finds. It would otherwise copy the styles into the page, which the page's policy forbids."""
        found = Axe().run(self.page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
        return [
            (each["id"], each["nodes"][0]["html"][:120], each["nodes"][0]["failureSummary"][:220]) for each in found
        ]
