"""Bytes on a first visit, and the time from a tap to its paint."""

import random
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.common import SIX, Figure, fresh_server, ratio
from tests.support.browser import HOST, PHONE, Screen, launch
from tests.support.proxy import Proxy

# A message posted from an animation frame is handled just after that frame is painted.
STOPWATCH = """
window.painted = () => new Promise((done) => addEventListener("click", (event) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.now() - event.timeStamp);
    channel.port2.postMessage(0);
}), { once: true, capture: true }));
"""
BARE = "<button style='width: 110px; height: 50px' onclick='this.textContent++'>1</button>"


def first_visit(browser, port):
    """Counted at a proxy, since a browser does not report what it fetches for itself, such as the icon."""
    with Proxy(port) as proxy:
        screen = Screen(browser.new_page(viewport=PHONE), f"http://{HOST}:{proxy.port}").start(players="Ann Bo Cy")
        screen.page.wait_for_timeout(500)
        received = list(proxy.replies)
        screen.page.close()
    detail = f"{len(received)} responses, headers included"
    return Figure("First visit through to the scoring screen", sum(received) / 1000, 40, " kB", detail)


def tap_to_paint(browser, port):
    rng = random.Random(1)
    bare, page = (browser.new_page(viewport=PHONE, has_touch=True) for _ in range(2))
    bare.set_content(BARE)
    screen = Screen(page, f"http://{HOST}:{port}").start("boxed", " ".join(SIX))
    for each in (bare, page):
        each.evaluate(f"() => {{ {STOPWATCH} }}")
    sessions = [each.context.new_cdp_session(each) for each in (bare, page)]

    def tap(on, box):
        on.evaluate("() => { window.next = painted(); }")
        on.wait_for_timeout(rng.uniform(120, 200))  # So that taps fall anywhere in a frame.
        on.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        return on.evaluate("next") / 1000

    keys = {name: screen.key(name).bounding_box() for name in [*"123456", "Undo"]}
    button, baseline, faces, keeps = bare.locator("button").bounding_box(), [], [], []
    for _ in range(30):
        # Only one page is slowed at a time, as slowing one keeps a core busy.
        for session, rate in zip(sessions, (4, 1), strict=True):
            session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        baseline += [tap(bare, button) for _ in range(4)]
        for session, rate in zip(sessions, (1, 4), strict=True):
            session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        *first, last = (tap(page, keys[face]) for face in rng.choice(["115234", "155523", "622251"]))
        faces += first
        keeps.append(last)
        for _ in range(6):
            page.keyboard.press("Backspace")
    yield ratio("Tap to paint for a face, against a bare button", median(faces), median(baseline), 1.25)
    yield ratio("Tap to paint for the list of keeps, against a bare button", median(keeps), median(baseline), 1.25)


def measure():
    with fresh_server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        yield first_visit(browser, server.port)
        yield from tap_to_paint(browser, server.port)
