"""Chromium, and a scorekeeper's thumbs."""

import os
import re
import shutil

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

# A name other than localhost, so that pages get no more than plain http on a home network would give them.
HOST = "table.test"
PHONE = {"width": 375, "height": 600}

# A benchmark's pages have no thumb.js or clock.js.
_TAP = "(control, spaced) => window.testThumb?.tap(control, spaced)"
_TAP_EACH = "(taps) => window.testThumb?.tapEach(taps) ?? 0"
_VIOLATIONS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, selectors: false });
    return violations.map(({ id, nodes: [first] }) => [id, first.html.slice(0, 120), first.failureSummary]);
}"""
_IMPORT = """async (text) => {
    const { token } = await (await fetch("api/session")).json();
    const body = new URLSearchParams({ csrf_token: token, text, do: "import" });
    const answer = await fetch("import", { method: "POST", headers: { "X-From-Script": "yes" }, body });
    location.hash = (await answer.json()).location.slice(1);
}"""
# Timers of one length fire in order, so this looks just after the page has saved its latest tap.
_ALL_SENT = """() => new Promise((done) => setTimeout(() => done(
    Object.entries(localStorage)
        .filter(([key]) => /^pocket:\\w+$/.test(key))
        .map(([, text]) => JSON.parse(text))
        .every(({ state, listing }) => state.sync?.link && !listing.unsent)
), window.testClock ? 0 : 80))"""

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


def _pattern(name):
    exact = name.isdigit() or name in ("Dice", "Points", "Share") or name.startswith("+")
    return f"^{re.escape(name)}$" if exact else f"^{name.replace('_', ' ')}"


class Screen:
    def __init__(self, page, origin):
        self.page, self.origin, self.just_ended = page, origin, False

    def go(self, path):
        self.page.goto(path if ":" in path.split("/")[0] else self.origin + path)
        return self

    def start(self, rules="traditional", players="Ann Bo", *, saved=True):
        """From Home. Unless the test has seen to it that it cannot be, wait until the game is `saved` on the server."""
        self.go(f"/#?rules={rules}")
        for seat, name in enumerate(players.split(), 1):
            self.page.get_by_label(f"Player {seat}", exact=True).fill(name)
        self.tap("Start_game")
        expect(self.key("1")).to_be_enabled()
        return self.is_saved() if saved else self

    def paste(self, text):
        """Open a game file, by sending what the import page would."""
        self.go("/#check").is_in_reach().page.evaluate(_IMPORT, text)
        expect(self.standings).to_be_visible()
        return self

    def join(self, other):
        """Open the game on `other` by its scoring link, at the address that the link forwards to."""
        expect(self.go(f"/#{other.link('Keep score')[1:]}").standings).to_be_visible()
        return self

    def scorebook(self):
        """Go there from another screen, and wait for the server's list of games."""
        with self.page.expect_response("**/api/scorebook/all"):
            self.go("/#scorebook")
        return self

    def key(self, name):
        return self.page.get_by_role("button", name=re.compile(_pattern(name)))

    def tap(self, names):
        """Each word is one tap. One that could be the second half of a double tap is spaced out."""
        taps = []
        for name in names.split():
            ends = name in ("Bank", "Farkle", "Save")
            taps.append({"name": name, "pattern": _pattern(name), "spaced": ends and self.just_ended})
            self.just_ended = ends or name == "Count_it"
        while taps:
            del taps[: self.page.evaluate(_TAP_EACH, taps)]
            if taps:
                awaited = taps.pop(0)
                self.click(self.key(awaited["name"]), spaced=awaited["spaced"])
        return self

    def click(self, control, *, spaced=False):
        if not control.evaluate(_TAP, spaced):
            control.click()
        return self

    def later(self, seconds):
        """Move this phone's clock on."""
        self.page.evaluate("(ms) => testClock.move(ms)", seconds * 1000)
        return self

    def hold_the_clock(self):
        """So that two taps come in the same instant, however slow the machine is."""
        self.page.evaluate("testClock.hold()")
        return self

    def choose(self, dice):
        """Select a keep, from the full list if it is not on the screen."""
        keep = f"Keep_{'_'.join(dice)}_for_"
        if not self.page.evaluate(_TAP_EACH, [{"pattern": _pattern(keep)}]):
            self.tap("All_keeps").click(self.page.locator("#panel").locator(self.key(keep)))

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

    def is_in_reach(self):
        self.page.wait_for_selector("html[data-in-reach]", state="attached")
        return self

    @property
    def all_sent(self):
        return self.page.evaluate(_ALL_SENT)

    def is_saved(self):
        """Wait until the server has every entry of every game on this phone."""
        for _ in range(1000):
            if self.all_sent:
                return self
            self.page.wait_for_timeout(30)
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
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {AXE_SCRIPT} }}")
        return self.page.evaluate(_VIOLATIONS)
