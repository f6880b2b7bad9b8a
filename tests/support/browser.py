"""Chromium, and a scorekeeper's thumbs."""

import os
import re
import shutil

from playwright.sync_api import expect

# A name other than localhost, so that pages get no more than plain http on a home network would give them.
HOST = "table.test"
PHONE = {"width": 375, "height": 600}


def launch(playwright):
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    return playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server"])


class Screen:
    def __init__(self, page, origin):
        self.page, self.origin, self.taps, self.just_ended = page, origin, 0, False

    def go(self, path):
        self.page.goto(path if "://" in path else self.origin + path)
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
        expect(self.standings).to_be_visible()
        return self

    def key(self, name):
        pattern = f"^{name}$" if name.isdigit() else f"^{name.replace('_', ' ')}"
        return self.page.get_by_role("button", name=re.compile(pattern))

    def tap(self, names):
        """Each word is one tap. Two that end turns are spaced out, or the second would be taken for a double tap."""
        for name in names.split():
            ends = name in ("Bank", "Farkle")
            if ends and self.just_ended:
                self.page.wait_for_timeout(420)
            self.key(name).click()
            self.taps, self.just_ended = self.taps + 1, ends
        return self

    def choose(self, dice):
        """Select a keep, from the full list if it is not on the screen."""
        keep = self.key(f"Keep {' '.join(dice)} [\\d,]+, ")
        expect(self.key("Roll")).to_have_text(re.compile(r"Roll \d"))
        if self.page.locator("#keeps").is_hidden():  # The only keep there is.
            return
        if not keep.count():
            self.tap("All_keeps")
        keep.last.click()

    @property
    def standings(self):
        return self.page.get_by_label("Standings")

    @property
    def this_turn(self):
        return self.page.get_by_label("This turn")

    def shows_totals(self, *totals):
        expect(self.standings.locator("b")).to_have_text([f"{total:,}".replace("-", "−") for total in totals])

    def shows_running(self, name, points):
        expect(self.this_turn).to_have_text(f"{name}, this turn {points:,}")

    def says(self, words):
        expect(self.page.locator("body")).to_contain_text(words, use_inner_text=True)

    def link(self, name):
        self.tap("Share")
        self.page.get_by_text("Let another phone keep score").click()
        href = self.page.get_by_role("link", name=name).get_attribute("href")
        self.tap("Close")
        return href[href.index("/", len("https://")) :]
