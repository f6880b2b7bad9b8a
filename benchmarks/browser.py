"""Bytes on a first visit, Home with a full scorebook, and the time from a tap to its paint."""

import json
import random
from contextlib import contextmanager
from functools import partial, reduce
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.common import Figure, fresh_server, game_file, interleaved, ratio
from scorekeeper.language import ENGLISH, LANGUAGES
from tests.support.browser import HOST, PHONE, Screen, launch
from tests.support.proxy import Proxy

# From the finger lifting, which is what both pages act on, to the first frame that shows a change.
# A message posted from an animation frame is handled just after that frame is painted.
STOPWATCH = """
window.painted = () => new Promise((done) => addEventListener("touchend", ({ timeStamp }) => {
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => {
            const channel = new MessageChannel();
            channel.port1.onmessage = () => done(performance.now() - timeStamp);
            channel.port2.postMessage(0);
        });
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}, { capture: true, passive: true, once: true }));
"""
BARE = "<button style='width: 110px; height: 50px' onclick='this.textContent++'>1</button>"
ROLLS = ("115234", "155523", "622251")
ROUNDS = 60


def first_visit(browser, port):
    """Counted at a proxy, since a browser does not report what it fetches for itself, such as the icon."""
    sent = {}
    for language in LANGUAGES:
        with Proxy(port) as proxy:
            screen = Screen(browser.new_page(viewport=PHONE, locale=language), f"http://{HOST}:{proxy.port}")
            screen.go("/")
            for seat, name in enumerate(("Ann", "Bo", "Cy")):
                screen.page.locator("#players input").nth(seat).fill(name)
            screen.page.locator("#new-game .primary").click()
            screen.is_stored().is_saved()
            sent[language] = list(proxy.replies)
            screen.page.close()
    for language in (ENGLISH, max(LANGUAGES[1:], key=lambda each: sum(sent[each]))):
        detail = f"{len(sent[language])} responses, headers included"
        yield Figure(
            f"First visit in `{language}`, with all stored for later", sum(sent[language]) / 1000, 150, " kB", detail
        )


def saved_scorebook(count):
    """Copies of a finished game, and one that is unfinished."""
    book = json.loads(Path("tests/browser/screens/scorebook-1.json").read_text("utf-8"))
    finished, unfinished = book["games"]
    book["games"] = [*({**finished, "id": f"{number:016x}"} for number in range(count - 1)), unfinished]
    text = json.dumps([book["rulesets"], book["games"]], separators=(",", ":"), ensure_ascii=False)
    check = reduce(lambda total, letter: (total ^ ord(letter)) * 0x01000193 % 2**32, text, 0x811C9DC5)
    return json.dumps({**book, "check": f"{check:08x}"}).encode()


def home(browser, port):
    """With the computer off, from opening the page until the unfinished game is listed."""

    def opened(screen):
        listed = screen.reopen().page.wait_for_function("() => document.querySelector('a.game') && performance.now()")
        return listed.json_value() / 1000

    with Proxy(port) as proxy:
        screens = {n: Screen(browser.new_page(viewport=PHONE), f"http://{HOST}:{proxy.port}") for n in (10, 1000)}
        for screen in screens.values():
            screen.go("/").is_stored()
        proxy.drop_requests = True
        for count, screen in screens.items():
            file = {"name": "games.json", "mimeType": "application/json", "buffer": saved_scorebook(count)}
            screen.go("/#scorebook").page.get_by_label("Restore").set_input_files(file)
            screen.page.get_by_text(f"Added {count:,} games").wait_for()
            screen.go("/#")
        few, many = interleaved(15, *(partial(opened, screen) for screen in screens.values()))
        for screen in screens.values():
            screen.page.close()
    yield ratio("Home on a phone with 1,000 games, against 10", many, few, 1.2)


class Thumb:
    def __init__(self, page, rng):
        self.page, self.rng, self.session = page, rng, page.context.new_cdp_session(page)
        page.evaluate(f"() => {{ {STOPWATCH} }}")

    @contextmanager
    def slowed(self):
        """Only one page is slowed at a time, as slowing one keeps a core busy."""
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        yield
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def tap(self, box):
        self.page.evaluate("() => { window.next = painted(); }")
        self.page.wait_for_timeout(self.rng.uniform(100, 160))  # So that taps fall anywhere in a frame.
        finger = {"x": box["x"] + 20, "y": box["y"] + 20}
        self.session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        self.page.wait_for_timeout(self.rng.uniform(50, 90))
        self.session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return self.page.evaluate("next") / 1000


def tap_to_paint(browser, port):
    rng = random.Random(1)
    page = browser.new_page(viewport=PHONE, has_touch=True)
    page.set_content(BARE)
    bare, button, baseline = Thumb(page, rng), page.locator("button").bounding_box(), []
    games = {}
    for turns in (130, 1300):
        screen = Screen(browser.new_page(viewport=PHONE, has_touch=True), f"http://{HOST}:{port}")
        screen.paste(game_file(turns)).is_stored()
        keys = {name: screen.key(name).bounding_box() for name in [*"123456", "Bank"]}
        games[turns] = Thumb(screen.page, rng), keys, {"face": [], "keeps": [], "bank": []}
    for number in range(ROUNDS):
        with bare.slowed():
            baseline += [bare.tap(button) for _ in range(3)]
        for thumb, keys, times in games.values():
            with thumb.slowed():
                *faces, keeps = (thumb.tap(keys[face]) for face in ROLLS[number % len(ROLLS)])
                times["bank"].append(thumb.tap(keys["Bank"]))
            times["face"] += faces
            times["keeps"].append(keeps)
    (*_, usual), (*_, long) = games.values()
    taps = {
        "a face": usual["face"],
        "the list of keeps": usual["keeps"],
        "Bank": usual["bank"],
        "Bank after 1,300 turns": long["bank"],
    }
    for what, times in taps.items():
        yield ratio(f"Tap to paint for {what}, against a bare button", median(times), median(baseline), 1.5)


def measure():
    with fresh_server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        yield from first_visit(browser, server.port)
        yield from home(browser, server.port)
        yield from tap_to_paint(browser, server.port)
