import pytest

from tests.support.tour import tour

SIDEWAYS = "document.documentElement.scrollWidth - innerWidth"


@pytest.mark.parametrize(("scheme", "width", "height"), [("light", 375, 600), ("dark", 1280, 800)])
def test_axe_finds_no_violation(new_phone, scheme, width, height):
    phone = new_phone(color_scheme=scheme, viewport={"width": width, "height": height})
    assert [(name, found) for name in tour(phone) for found in phone.violations()] == []


def test_no_page_scrolls_sideways_on_a_narrow_phone_in_landscape_or_with_large_text(phone):
    too_wide = []
    for name in tour(phone):
        for width, height, text in [(320, 568, 100), (667, 375, 100), (375, 600, 200), (375, 600, 100)]:
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
            if phone.page.evaluate(SIDEWAYS) > 0:
                too_wide.append((name, width, text))
    assert too_wide == []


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
