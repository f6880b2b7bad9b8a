"""The Print page's choices, read from the printable page, which is quicker to make than its PDF."""

import re
from html import unescape

import pytest

from scorekeeper.nights.leaderboard import MAX_GUESTS
from scorekeeper.printing.forms import LAYOUTS
from scorekeeper.printing.pdf import MAX_BOXES, MAX_TURNS, boxes
from scorekeeper.printing.views import pdf_workers
from scorekeeper.web.per_app import owned_by
from tests.support.client import words
from tests.support.night import Host
from tests.support.pdfs import CROWDED_RULES, pages_of


def summary(response):
    first = response.text.split('class="blank card-2"')[0].split("</section>")[0]
    blocks = first.count('class="between"') // first.count("<tr class=") + 1
    names = re.search(r'<tr class="names.*?</tr>', first, re.DOTALL)[0]
    players, rounds = (
        len(re.findall(r'<td class="(?:last)?">', names)) // blocks,
        re.findall(r">\s*(\d+)\s*</text>", response.text),
    )
    return players, max(map(int, rounds)), response.text.count("<section")


@pytest.mark.parametrize(
    ("query", "players_rounds_and_pages"),
    [
        ("", (6, 25, 1)),
        ("layout=two", (2, 50, 1)),
        ("layout=two&player1=Ann&player2=Bo&player3=Cy", (3, 50, 1)),
        ("layout=eight&columns=12&rounds=+30", (12, 30, 2)),
        ("layout=quarters&rules=ten-rounds", (4, 10, 1)),
    ],
)
def test_a_picture_gives_its_layout_unless_told_otherwise(client, query, players_rounds_and_pages):
    assert summary(client.get(f"/blank.html?{query}")) == players_rounds_and_pages


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_has_the_title_as_text_and_the_rulesets_name(client, layout):
    choices = {"layout": layout, "title": "<b>Tea</b>", "rules": 'boxed, name="Our way"'}
    page = client.get("/blank.html", query_string=choices)
    assert ("<b>Tea</b>" in words(page), "<b>Tea" in page.text, "Our way" in words(page)) == (True, False, True)


def test_the_two_cards_are_different_pdfs(client):
    chart, strategy = (pages_of(client.get(f"/blank.pdf?layout={card}").data)[0] for card in ("chart", "strategy"))
    assert ("What scores" in chart, "When to bank" in strategy) == (True, True)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("columns=13", "from 1 to 12"),
        ("rounds=many", "from 1 to 100"),
        ("rules=ten-rounds&rounds=3", "exactly 10 rounds"),
        ("columns=1&player2=Bo", "too few columns"),
        (f"title={'x' * 61}", "60 characters"),
    ],
)
def test_a_refusal_names_its_cause(client, query, message):
    page = client.get(f"/blank.pdf?player1=Zelda&{query}")
    assert (page.status_code, message in words(page)) == (400, True)


def test_a_filled_sheet_takes_a_title_and_large_print_and_leads_back(client):
    game = client.game("", "Ann: 500")
    page = client.get(f"{game}/sheet.html?title=Tea&large_print=yes").text
    assert (">Tea</h1>" in page, 'class="paper large"' in page) == (True, True)
    back = unescape(re.search(r'href="([^"]*)">Back', page)[1])
    assert client.get(back).location == f"/#{game[1:]}?panel=sheet"


def test_a_game_of_too_many_turns_is_refused_a_pdf_before_any_work_and_still_prints(client, app, monkeypatch):
    game = client.game("", *["Ann: farkle"] * (MAX_TURNS + 1), players="Ann")
    monkeypatch.delitem(owned_by(app), pdf_workers)
    refused = client.get(f"{game}/sheet.pdf")
    assert (refused.status_code, "can hold 3,000 turns" in words(refused)) == (400, True)
    assert client.get(f"{game}/sheet.html").status_code == 200


def test_cards_with_too_much_on_them_for_a_pdf_come_as_a_page_that_says_so(client):
    host = Host(client, [f"Guest {number}" for number in range(40)], per_table="2", rules=CROWDED_RULES)
    page = client.get(f"{host.url}/cards.pdf")
    assert (page.mimetype, "too long for a PDF" in words(page), "Guest 39" in words(page)) == ("text/html", True, True)


def test_the_cards_of_the_largest_night_are_within_the_limit(client):
    host = Host(client, [f"Guest {number}" for number in range(MAX_GUESTS)], per_table="2", rules="boxed")
    assert boxes(client.get(f"{host.url}/cards.html").text) <= MAX_BOXES
