"""Phones for the browser tests. Opening the app costs more than most tests do, so a phone is wiped and lent again."""

from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Error

from scorekeeper.db.database import new_key
from scorekeeper.web.visitor import COOKIE
from tests.support.browser import PHONE


def _script(name):
    return f"{{ {(Path(__file__).with_name('in_page') / name).read_text('utf-8')} }}"


class Phones:
    def __init__(self, browser):
        self.browser, self.idle = browser, defaultdict(list)
        self.errors = []
        """Script errors and blocked resources, on any of them."""

    def _page(self, **options):
        context = self.browser.new_context(**{"viewport": PHONE, **options})
        context.set_default_timeout(60_000)
        context.add_init_script(_script("clock.js") + _script("thumb.js"))
        context.on("weberror", lambda error: self.errors.append(error.error))
        context.on("console", lambda note: "Content Security Policy" in note.text and self.errors.append(note.text))
        return context.new_page()

    @contextmanager
    def brand_new(self, **options):
        """The page of a browser that has never been anywhere."""
        page = self._page(**options)
        yield page
        page.context.close()

    @contextmanager
    def lent(self, origin, viewport=PHONE, color_scheme="light", **options):
        """The page of a browser that has the app's files from `origin`, and no game. The app may be open on it."""
        idle = self.idle[origin, *sorted(options.items())]
        phone = idle.pop() if idle else _Lent(self._page(**options), origin)
        phone.page.set_viewport_size(viewport)
        phone.page.emulate_media(color_scheme=color_scheme)
        phone.page.evaluate("window.testPhone?.pickUp()")
        yield phone.page
        try:
            phone.wipe()
        except Error:  # Its page was going somewhere by itself.
            phone.page.context.close()
        else:
            idle.append(phone)


class _Lent:
    def __init__(self, page, origin):
        self.page, self.origin, self.added = page, origin, []
        self.devtools = page.context.new_cdp_session(page)
        self._add_for_good, page.add_init_script = page.add_init_script, self._add_for_one_test
        self._add_for_good(_script("lent.js"))

    def _add_for_one_test(self, script):
        self.added.append(self._add_for_good(script))
        if self.page.url.endswith("#check"):
            self.page.goto("about:blank")

    def wipe(self):
        page, context = self.page, self.page.context
        for tab in context.pages:
            if tab is not page:
                tab.close()
        page.unroute_all()
        context.set_offline(False)
        if not self.added and page.evaluate("window.testPhone?.putDown()"):
            context.add_cookies([{"name": COOKIE, "value": new_key(), "url": self.origin}])
        else:
            self._close_the_app()
        self.devtools.send("Page.resetNavigationHistory")

    def _close_the_app(self):
        while self.added:
            self.added.pop().close()
        self.page.goto(f"{self.origin}/healthz")
        self.page.evaluate("() => { sessionStorage.clear(); window.name = ''; }")
        stored = {"origin": self.origin, "storageTypes": "cookies,indexeddb,local_storage"}
        self.devtools.send("Storage.clearDataForOrigin", stored)
