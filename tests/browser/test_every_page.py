from tests.support.browser import PHONE
from tests.support.tour import tour

SIDEWAYS = """(text) => {
    document.documentElement.style.fontSize = text;
    return document.documentElement.scrollWidth - innerWidth;
}"""


def test_axe_finds_no_violation_and_no_page_scrolls_sideways(phone):
    """In light on a phone and in dark on a desk; and on a narrow phone, in landscape, and with large text."""
    page, faults = phone.page, []
    for name in tour(phone):
        faults += [(name, "light", found) for found in phone.violations()]
        page.emulate_media(color_scheme="dark")
        page.set_viewport_size({"width": 1280, "height": 800})
        faults += [(name, "dark", found) for found in phone.violations()]
        page.emulate_media(color_scheme="light")
        for width, height, text in [(320, 568, ""), (667, 375, ""), (*PHONE.values(), "200%"), (*PHONE.values(), "")]:
            page.set_viewport_size({"width": width, "height": height})
            if page.evaluate(SIDEWAYS, text) > 0:
                faults.append((name, "too wide", width, text))
    assert faults == []


def test_it_can_sit_on_a_home_screen(phone):
    page = phone.go("/").page
    manifest = page.evaluate("fetch(document.querySelector('[rel=manifest]').href).then((answer) => answer.json())")
    load = """async (path) => {
        const icon = new Image();
        icon.src = new URL(path, document.querySelector("[rel=manifest]").href);
        await icon.decode();
        return `${icon.width}x${icon.height}`;
    }"""
    assert [page.evaluate(load, icon["src"]) for icon in manifest["icons"][1:]] == ["180x180", "512x512"]
