"""A game that an earlier release left on a phone, when own values could still be split."""

import json
import secrets

SIXES = [{"kind": "keep", "dice": "666666"}, {"kind": "bank"}]


def as_released(text):
    """Rules were stored with each option and all their words, of which only the text is read now."""
    return {"text": text, "title": "Ten Thousand, with 1 change", "dice": 6, "chart": [], "says": []}


def left_on_the_phone(phone, rules, *later):
    game = secrets.token_hex(8)
    setup = {"rules": as_released(rules), "names": ["Ann", "Bo"], "date": "2026-01-02"}
    log = [{"id": "1", "kind": "play", "number": 1, "player": "Ann", "steps": SIXES, "afresh": False}, *later]
    state = {"id": game, "link": None, "known": 0, "pad": "dice", "coach": False, "hold": None, "question": None}
    state |= {"draft": {"taps": [], "floor": 0}, "night": {"wins": []}}
    listing = {"totals": [["Ann", 1200], ["Bo", 0]], "winners": None, "date": "2026-01-02", "unsent": len(log)}
    header = {"state": state, "listing": listing, "savedAt": 1, "pages": [], "tail": log}
    stored = {f"pocket:{game}": json.dumps(header), f"pocket:{game}/setup": json.dumps(setup)}
    phone.go("/presets").page.evaluate("(stored) => Object.assign(localStorage, stored) && null", stored)
    return phone.go(f"/#game/{game}")


def test_it_keeps_its_totals_here_and_on_the_server_and_its_rematch_lets_own_values_stand(phone):
    ending = {"id": "2", "kind": "play", "number": 2, "player": "", "steps": [{"kind": "end"}], "afresh": False}
    left_on_the_phone(phone, "ten-thousand, 666666=900", ending).shows_totals(1200, 0).is_saved()
    assert "Ann: keep 666666; bank 1200" in phone.exported()
    phone.tap("Rematch").shows_totals(0, 0).tap("6 6 6 6 6 6 Bank").shows_totals(900, 0).is_saved()
    assert "Ann: roll 666666; keep 666666; bank 900" in phone.exported()


def test_so_does_one_whose_rules_were_changed(phone):
    change = {"id": "2", "kind": "rules", "rules": as_released("ten-thousand, 666666=900"), "at": "2026-01-02T20:15"}
    left_on_the_phone(phone, "traditional", change).shows_totals(1200, 0).is_saved()
    assert "bank 1200" in phone.exported()


def test_rules_that_score_the_same_either_way_are_left_as_they_were(phone):
    left_on_the_phone(phone, "ten-thousand, 666666=5000").shows_totals(5000, 0).is_saved()
    assert "Rules: ten-thousand, 666666=5000\n" in phone.exported()
