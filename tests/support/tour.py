"""Every page and panel, in a game with twelve long names."""

import random

from scorekeeper.notation.export import export
from scorekeeper.notation.rulesets import read_rules
from tests.support.games import rolled_game

NAMES = ["W" * 30, "Maria de los Ángeles Fernández", "Zoë 🎲 the Magnificent", "王小明"]
NAMES += [
    f"Great-{relative} Bartholomew" for relative in ("aunt", "uncle", "niece", "nephew", "gran", "pa", "ma", "coz")
]
RULES = "boxed, target=3000, piggyback=anyone, farkle_penalty=500"


def tour(phone):
    """Leaves each page on the screen in turn, and yields its name."""
    page = phone.page
    phone.paste(export(rolled_game(random.Random(4), read_rules(RULES), NAMES, turns=400)))
    finished = page.url.replace("/#", "/")
    yield "won"
    phone.paste(export(rolled_game(random.Random(4), read_rules(RULES), NAMES, turns=30)))
    game, watch = page.url.replace("/#", "/"), phone.link("Watch")
    yield "scoring"
    phone.tap("1 1 1 5 5 5")
    yield "keeps"
    for panel in ("All_keeps", "Sheet", "Rules", "Share", "More", "Turns_of_W"):
        phone.tap(panel).page.wait_for_selector("#panel[open]")
        page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
        yield f"panel {panel}"
        phone.tap("Close")
    phone.go(watch).shows_running(NAMES[6], 2500)
    yield "watch"
    phone.go(game).tap("Points 3 00")
    yield "totals"
    phone.tap("1 Bank").says("Not banked")
    yield "held"
    phone.open_turn(f"{NAMES[0]}, round 1").says("Correct")
    yield "working"
    phone.tap("Correct It_was_a_pass").says("Save Pass")
    yield "correcting"
    phone.go(finished).tap("Play_on").says("one more turn")
    yield "play on"
    phone.tap("Close Share_result").says("Copy it")
    yield "result"
    phone.go("/import").page.get_by_label("Paste or type").fill("Players: Ann\nAnn: keep 1; bank 50")
    phone.tap("Check_it").says("1 problem")
    yield "report"
    phone.go("/").tap("Start_game").says("Type at least one")
    yield "refused"
    own = [f"{game}/share"]
    general = "/ /rules /how-to-play /presets /print /odds /check /check?dice=111523;15&claim=1000 /import/grid"
    general += " /night /scorebook /scorebook/records /scorebook/player?name=王小明 /nowhere"
    for path in [f"{finished}/review", *own, *general.split()]:
        phone.go("about:blank").go(path).page.wait_for_selector("h1", state="attached")
        page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
        yield path.replace(game, "game").replace(finished, "game")
    link = phone.go("/scorebook/records").page.get_by_label("Address of this scorebook").input_value()
    page.context.clear_cookies()
    phone.go(link).says("Open this scorebook here?")
    yield "open"
