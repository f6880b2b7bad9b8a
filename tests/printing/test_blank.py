from itertools import pairwise, product

import pytest

from scorekeeper.errors import Unreadable
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.printing.blank import Blank, plan
from scorekeeper.printing.pages import blank_page
from scorekeeper.printing.pdf import NO_FONT, render
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.paper import PAPERS
from scorekeeper.words.rules import chart, finish_rules, house_rules
from tests.support.games import EVERYTHING_ON
from tests.support.pdfs import CROWDED_RULES, FAMILY_RULES, pages_of, printed

AWKWARD_NAMES = ("W" * 30, "Zoë 🎲", "王小明", "<b>Bo</b>", "Maria de los Ángeles Fernández")
STYLES = ({}, {"large_print": True}, {"per_page": 2}, {"per_page": 4})


def blank(rules, **choices):
    return printed(blank_page(Blank(read_rules(rules), **choices)))


def up_to(last):
    return list(range(1, last + 1))


def has_its_chart(page, rules):
    rules = read_rules(rules)
    wanted = [
        *(f"{row.name} {row.worth}" for row in chart(rules, brief=True)),
        *house_rules(rules),
        *finish_rules(rules),
    ]
    return [words for words in wanted if words not in page.text] == []


def lowest_row(page):
    """In millimetres."""
    return min(above.y - below.y for above, below in pairwise(page.numbers) if above.x - 3 < below.x < above.x + 3)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_blank_sheet_is_one_page_with_its_own_rules(preset):
    (page,) = blank(preset)
    rules = PRESETS[preset].rules
    assert ("Three pairs" in page.text) == bool(rules.three_pairs)
    assert ("on the board" in page.text) == bool(rules.opening)
    assert (page.text.count("Total"), page.text.count("Final")) == (6, 1)
    assert page.rounds == up_to(rules.rounds or 25)
    assert page.smallest_type >= 8
    assert has_its_chart(page, preset)
    assert page.find("Three 2s").y > page.numbers[0].y


@pytest.mark.parametrize(("paper", "width"), [("letter", 612), ("a4", 595)])
def test_with_everything_on_it_is_still_one_page_with_room_to_write(paper, width):
    (page,) = blank(EVERYTHING_ON, paper=paper, names=AWKWARD_NAMES)
    assert has_its_chart(page, EVERYTHING_ON)
    assert all(name in page.text for name in ("Zoë", "王小明", "<b>Bo</b>"))
    assert round(page.width) == width
    assert page.rounds == up_to(25)
    assert lowest_row(page) > 7
    assert page.find("Final").y > 13


@pytest.mark.parametrize(
    ("columns", "paper", "rounds", "landscape"),
    [
        (1, "a4", 40, False),
        (2, "letter", 40, False),
        (3, "a4", 40, False),
        (8, "a4", 15, True),
        (12, "letter", 15, True),
    ],
)
def test_one_to_twelve_columns_fit_a_page(columns, paper, rounds, landscape):
    names = tuple(f"P{seat}" for seat in range(columns))
    (page,) = blank("boxed", columns=columns, paper=paper, names=names)
    assert " ".join(names) in page.text
    assert page.rounds[:rounds] == up_to(rounds)
    assert (page.width > page.height) == landscape
    assert page.smallest_type >= 8
    assert lowest_row(page) > 6


@pytest.mark.parametrize(("columns", "paper"), [(0, "letter"), (12, "a4")])
def test_large_print_runs_on_to_hold_a_usual_game_with_its_chart_on_each_page(columns, paper):
    pages = blank("dix-mille", large_print=True, columns=columns, paper=paper, title="Christmas at Gran’s")
    rounds = [number for page in pages for number in page.rounds]
    assert (rounds, len(rounds) >= 20) == (up_to(len(rounds)), True)
    assert all(page.smallest_type >= 14 and has_its_chart(page, "dix-mille") and lowest_row(page) > 9 for page in pages)


@pytest.mark.parametrize("paper", PAPERS)
def test_large_print_has_a_familys_own_rules_and_the_names_on_each_page_too(paper):
    pages = blank(FAMILY_RULES, large_print=True, paper=paper, names=("Christopher",))
    assert all(has_its_chart(page, FAMILY_RULES) and "Christopher" in page.text for page in pages)


@pytest.mark.parametrize(("per_page", "paper", "cuts"), [(2, "letter", 1), (4, "a4", 2)])
def test_small_cards_have_cut_marks_and_nothing_under_6_points(per_page, paper, cuts):
    (page,) = blank('ten-rounds, name="Our way"', per_page=per_page, paper=paper, title="Quiz & night")
    assert [page.text.count(words) for words in ("Quiz & night", "Our way", "Three pairs")] == [per_page] * 3
    assert page.rounds == up_to(10) * per_page
    assert page.smallest_type >= 6
    assert page.dashed_lines == cuts


def test_rounds_that_do_not_fit_go_on_further_pages():
    pages = blank("rounds=31", columns=12, large_print=True)
    assert [number for page in pages for number in page.rounds] == up_to(31)
    assert ["Final" in page.text for page in pages] == [False, False, True]
    assert min(page.smallest_type for page in pages) >= 14
    assert min(map(lowest_row, pages)) > 9


def test_a_hundred_own_values_have_pages_of_their_own():
    sheet, *rest = blank(CROWDED_RULES)
    rules, text = read_rules(CROWDED_RULES), " ".join(page.text for page in rest)
    assert len(rules.own) == 100
    assert sheet.rounds == up_to(25)
    assert [row.name for row in chart(rules) if f"{row.name} {row.worth}" not in text] == []
    assert [rule for rule in house_rules(rules) if rule not in text] == []
    assert min(page.smallest_type for page in (sheet, *rest)) >= 8


@pytest.mark.parametrize("preset", PRESETS)
def test_every_layout_of_a_preset_is_planned_with_its_chart_on_top(preset):
    rules = PRESETS[preset].rules
    for paper, style, columns in product(PAPERS, STYLES, range(1, 13)):
        planned = plan(Blank(rules, paper, columns=columns, **style))
        large = "large_print" in style
        assert (len(planned.pages) <= 1 + large, bool(planned.chart)) == (True, True), (paper, style, columns)
        least = 20 if large else 8 if style else 40 if columns <= 3 else 25 if columns <= 6 else 15
        assert planned.rounds == rules.rounds if rules.rounds else planned.rounds >= least


@pytest.mark.parametrize("style", STYLES, ids=str)
def test_each_round_asked_for_is_planned_once(style):
    for columns, rounds in product((1, 2, 12), range(1, 101)):
        pages = plan(Blank(PRESETS["boxed"].rules, columns=columns, rounds=rounds, **style)).pages
        assert [number for runs in pages for run in runs for number in run] == up_to(rounds)
        assert all(run for runs in pages for run in runs)


def test_a_seventh_name_adds_a_column():
    assert plan(Blank(read_rules(""), names=tuple("ABCDEFG"))).names == list("ABCDEFG")


@pytest.mark.parametrize(
    ("rules", "choices", "words"),
    [
        ("", {"large_print": True, "per_page": 2}, "Large print does not fit"),
        ("", {"columns": 1, "names": ("Ann", "Bo")}, "too few columns"),
        ("ten-rounds", {"rounds": 12}, "exactly 10 rounds"),
        ("boxed", {"large_print": True, "columns": 12, "names": ("王" * 30,), "title": "W" * 60}, "no room"),
    ],
)
def test_what_cannot_be_printed_is_refused(rules, choices, words):
    with pytest.raises(Unreadable, match=words):
        plan(Blank(read_rules(rules), **choices))


def test_how_to_play_is_one_more_page():
    _, teaching = blank(EVERYTHING_ON, how_to_play=True)
    assert "Can I add to an earlier triple?" in teaching.text


def test_a_missing_glyph_says_which_font_to_install():
    pdf = render(blank_page(Blank(read_rules(""), "a4", ("\U0010fffd",))))
    assert pdf.warnings == [NO_FONT.english]
    assert "fonts-noto-core" in pages_of(pdf.data)[0]


def test_nothing_is_fetched_from_outside_the_page(tmp_path):
    (tmp_path / "style.css").write_text("body::after { content: 'fetched' }")
    pdf = render(f'<link rel="stylesheet" href="{(tmp_path / "style.css").as_uri()}">')
    assert "fetched" not in pages_of(pdf.data)[0]
    assert "disallowed protocol" in pdf.warnings[0]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "title", ["Williamson Family Reunion 2026", "St Mary’s Parish Hall Annual Christmas Farkle Tournament 26"]
)
def test_a_title_is_not_printed_over_the_date_and_the_winner(title, style):
    page, *_ = blank("traditional", title=title, **style)
    first_line = page.find(title.split()[0])
    least_width = len(first_line.text) * first_line.points * 0.5 * 25.4 / 72
    assert first_line.x + least_width < page.find("Date").x
