"""Every page and panel, in a game with twelve long names. It finds nothing by its words, so it goes in any language."""

import random

from scorekeeper.notation.export import export
from scorekeeper.notation.rulesets import read_rules
from tests.support.games import rolled_game

NAMES = ["W" * 30, "Maria de los Ángeles Fernández", "Zoë 🎲 the Magnificent", "王小明"]
NAMES += [
    f"Great-{relative} Bartholomew" for relative in ("aunt", "uncle", "niece", "nephew", "gran", "pa", "ma", "coz")
]
RULES = "boxed, target=3000, piggyback=anyone, farkle_penalty=500"
_UNFOLD = "document.querySelectorAll('details').forEach((each) => { each.open = true; })"


class Guide:
    def __init__(self, phone):
        self.phone, self.page = phone, phone.page

    def press(self, *selectors, until=None):
        for selector in selectors:
            self.phone.click(self.page.locator(selector).locator("visible=true").first)
        return self.see(until) if until else self

    def keys(self, *keys, until=None):
        return self.press(*(f"[data-key='{key}']" for key in keys), until=until)

    def see(self, selector):
        self.page.locator(selector).locator("visible=true").first.wait_for()
        self.page.evaluate(_UNFOLD)
        return self

    def open(self, path, until="h1"):
        self.phone.go("about:blank").go(path)
        return self.see(until)

    def close(self):
        return self.press("#panel > form button")

    def paste(self, text, do):
        self.open("/import").page.locator("#text").fill(text)
        return self.press(f"#game [value={do}]")

    def imported(self, names, turns):
        self.paste(export(rolled_game(random.Random(4), read_rules(RULES), names, turns=turns)), "check")
        self.press("#report [value=import]", until="#standings li")
        return self.page.url.replace("/#", "/")


def tour(phone, names=NAMES):
    """Leaves each page on the screen in turn, and yields its name. It returns the address of a finished game."""
    guide, page = Guide(phone), phone.page
    finished = guide.imported(names, turns=400)
    yield "won"
    game = guide.imported(names, turns=30)
    yield "scoring"
    guide.keys(*["face 1"] * 3, *["face 5"] * 3)
    yield "keeps"
    for panel in ("keeps", "sheet", "rules", "more", "turns", "share"):
        guide.press(f"[data-panel={panel}]", until="#panel .link-box" if panel == "share" else "#panel[open]")
        yield f"panel {panel}"
        guide.close()
    guide.open(f"{game}/share")
    yield "share"
    guide.open(f"/watch/{page.locator('.link-box input').first.input_value().split('/')[-1]}", "#standings li")
    yield "watch"
    guide.open(game, "#bank").keys("pad points", "digit 3", "digit 00")
    yield "totals"
    guide.keys("digit 1", "bank", until="#hold-text")
    yield "held"
    guide.press("[data-panel=sheet]", "#panel [data-panel=working]", until="[data-correct]")
    yield "working"
    guide.press("[data-correct=afresh]").keys("pass", until="#correction p")
    yield "correcting"
    guide.open(finished, "#play-on").press("#play-on", until="#panel fieldset")
    yield "play on"
    guide.close().press("#share-result", until="#panel textarea")
    yield "result"
    guide.paste(f'Players: "{names[3]}"\n"{names[3]}": keep 1; bank 50', "check").see("#report .bad")
    yield "report"
    guide.open("/").press("#new-game .primary", until=".error")
    yield "refused"
    general = "/ /rules /how-to-play /presets /print /odds /check /check?dice=111523;15&claim=1000 /import /import/grid"
    general += f" /night /scorebook /scorebook/records /scorebook/player?name={names[3]} /nowhere"
    for path in [f"{finished}/review", *general.split()]:
        phone.go("about:blank").go(path).page.wait_for_selector("h1", state="attached")
        page.evaluate(_UNFOLD)
        yield path.replace(finished, "game")
    link = guide.open("/scorebook/records").page.locator(".link-box input").input_value()
    cookies = page.context.cookies()
    page.context.clear_cookies()
    guide.open(link, "form.card")
    yield "open"
    page.context.add_cookies(cookies)
    return finished


def whole_tour(phone, names=NAMES):
    """With a game night, and then the pages that are printed, whose names start with "paper"."""
    finished = yield from tour(phone, names)
    guide, page = Guide(phone), phone.page
    guide.open("/night").page.locator("#players").fill("\n".join(names[:4]))
    page.locator("#per_table").fill("2")
    page.locator("#minutes").fill("20")
    guide.press(".new-night .primary", until=".hosting")
    night, room = page.url, page.locator(".controls a[href^='/room/']").get_attribute("href")
    table = page.locator("#tables h3 a").first.get_attribute("href")
    yield "host"
    guide.open(room)
    yield "room: seats"
    guide.open(night).press("#now [value=clock]", until="[value=ring]")
    yield "host: clock"
    guide.open(table, "#bank").keys("pad points", "digit 5", "digit 00", "bank")
    yield "table"
    phone.is_saved()
    guide.open(room, ".leaders li")
    yield "room: playing"
    guide.open(night).press("a.totals", until="#total0").page.locator("#total0").fill("1?")
    guide.press("form .primary", until=".error")
    yield "totals refused"
    page.locator("#total0").fill("1500")
    page.locator("#total1").fill("1000")
    guide.press("form .primary", until=".hosting").press("[value=end]", until="[value=reopen]")
    yield "host: ended"
    guide.open(room, ".podium")
    yield "room: podium"
    blanks = [f"/blank.html?rules={RULES}&{more}" for more in ("how_to_play=yes", "layout=chart", "layout=strategy")]
    for path in [*blanks, f"{finished}/sheet.html?record=yes", f"{night}/cards.html", f"{night}/results.html"]:
        guide.open(path, "section")
        yield f"paper {path.rpartition('/')[2]}"
