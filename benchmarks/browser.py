"""Bytes on a first visit, and the time from a tap to its paint."""

import random
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.common import SIX, Figure, fresh_server, ratio
from tests.support.browser import HOST, PHONE, Screen, launch
from tests.support.proxy import Proxy

# To the first frame that shows a change: from the finger landing, and from the event that the page acted on.
# A message posted from an animation frame is handled just after that frame is painted.
STOPWATCH = """
window.at = {};
for (const type of ["touchstart", "touchend"]) {
    addEventListener(type, (event) => { at[type] = event.timeStamp; }, { capture: true, passive: true });
}
window.painted = () => new Promise((done) => new MutationObserver((_, observer) => {
    observer.disconnect();
    const times = [at.touchstart, Math.max(at.touchstart, at.touchend ?? 0)];
    requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => done(times.map((time) => performance.now() - time));
        channel.port2.postMessage(0);
    });
}).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true }));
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
        finger, session = {"x": box["x"] + 20, "y": box["y"] + 20}, sessions[on is page]
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        on.wait_for_timeout(rng.uniform(50, 90))
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return [milliseconds / 1000 for milliseconds in on.evaluate("next")]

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
    for index, start in enumerate(("from the finger landing", "from the event that each acts on")):
        bare_time, *times = (median(sample[index] for sample in samples) for samples in (baseline, faces, keeps))
        for what, seconds in zip(("a face", "the list of keeps"), times, strict=True):
            yield ratio(f"Tap to paint for {what}, against a bare button, {start}", seconds, bare_time, 1.25)


def measure():
    with fresh_server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        yield first_visit(browser, server.port)
        yield from tap_to_paint(browser, server.port)
