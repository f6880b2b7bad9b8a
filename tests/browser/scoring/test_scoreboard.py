import pytest
from playwright.sync_api import expect

TWELVE = "Ann Bo Christopher Christina Eve Flo Gus Hal Ida Jo Kit Lou"
TOTALS = """() => [...document.querySelectorAll("[aria-label=Standings] data")].map((total) => {
    const { left, right, top, bottom } = total.getBoundingClientRect();
    const row = total.closest("li").getBoundingClientRect();
    const clear = total.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    const size = parseFloat(getComputedStyle(total).fontSize);
    return { size, whole: clear && left >= row.left && right <= row.right };
})"""
# The words of these elements that are cut off by a key, or lie under something else, however the page is scrolled.
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
    if (!each.offsetHeight) return false;
    scrollBy(0, each.getBoundingClientRect().bottom - innerHeight);
    const { x, y, width, height } = each.getBoundingClientRect();
    const holder = each.closest("button") ?? each;
    return [0.2, 0.8].some((down) => !holder.contains(document.elementFromPoint(x + width / 2, y + height * down)));
}).map((each) => each.textContent)"""


def game_of(names, rounds=1):
    return f"Players: {', '.join(names.split())}\n" + "".join(f"{name}: 150\n" for name in names.split()) * rounds


def test_twelve_totals_are_in_view_on_a_small_phone_during_a_roll_and_a_refusal(phone):
    phone.paste(game_of(TWELVE, 9))
    for taps in ("1 1 1 5 2 3", "Farkle"):
        assert [total["whole"] for total in phone.tap(taps).page.evaluate(TOTALS)] == [True] * 12


@pytest.mark.parametrize("players", [5, 8, 12])
def test_no_figure_beside_a_total_is_broken_or_cut(phone, players):
    names = TWELVE.split()[:players]
    phone.paste(f"Players: {', '.join(names)}\n" + "".join(f"{name}: 2950\n" for name in names))
    spoiled = """(notes) => notes.filter((note) => {
        const figure = document.createRange();
        figure.selectNodeContents(note.firstChild);
        figure.setStart(note.firstChild, note.textContent.indexOf("+"));
        const [line, broken] = figure.getClientRects();
        return broken || note.scrollWidth > note.clientWidth + 1 || line.top > note.getBoundingClientRect().bottom - 8;
    }).length"""
    for screen in (lambda: phone, lambda: phone.go(phone.link("Watch"))):
        screen().shows_totals(*[2950] * players)
        assert phone.standings.locator("small").evaluate_all(spoiled) == 0


@pytest.mark.parametrize(("width", "height", "least"), [(390, 664, 28), (820, 1100, 60), (1280, 800, 60)])
def test_four_totals_take_the_room_that_there_is(new_phone, width, height, least):
    phone = new_phone(viewport={"width": width, "height": height}).paste(game_of("Gran Joe Lily Sam"))
    assert min(total["size"] for total in phone.page.evaluate(TOTALS)) >= least


def test_a_television_shows_twelve_totals_large(phone, new_phone):
    watcher = new_phone(viewport={"width": 1920, "height": 1080}).go(phone.paste(game_of(TWELVE)).link("Watch"))
    watcher.shows_totals(*[150] * 12)
    assert min(total["size"] for total in watcher.page.evaluate(TOTALS)) >= 60


@pytest.mark.parametrize("names", [TWELVE, " ".join(f"{name}-Margaret-Thompson" for name in TWELVE.split())])
def test_a_television_shows_every_column_of_a_sheet_for_twelve(phone, new_phone, names):
    watcher = new_phone(viewport={"width": 1280, "height": 720}).go(phone.paste(game_of(names, 9)).link("Watch"))
    watcher.shows_totals(*[1350] * 12)
    assert watcher.page.locator(".rounds").evaluate("sheet => sheet.scrollWidth - sheet.clientWidth") == 0


def test_it_shows_the_leader_each_last_turn_what_a_bank_would_make_and_the_round(phone):
    phone.paste("Rules: boxed\nPlayers: Ann, Bo, Cy\nAnn: 500\nBo: 600\nCy: farkle").tap("1").says(
        "Round 2 · to 10,000"
    )
    rows = ["Turns of Ann would be 600 500", "Turns of Bo leads · +600 600", "Turns of Cy needs 500 to open 0"]
    for row, name in zip(phone.standings.get_by_role("button").all(), rows, strict=True):
        expect(row).to_have_accessible_name(name)


def test_tapping_a_player_opens_their_turns(phone):
    phone.start().tap("1 1 5 2 3 4 Bank 5 Bank Turns_of_Ann").says("Ann banks 250.")
    expect(phone.page.get_by_role("img", name="1 1 5 2 3 4, keeping 1 1 5")).to_be_visible()


def test_the_sheet_opens_at_the_latest_round_with_whole_names_and_totals_pinned(phone):
    page = phone.paste(game_of(TWELVE, 30)).tap("Sheet").page
    for cell in ("rowheader", "30"), ("columnheader", "Christopher"), ("rowheader", "Total"):
        expect(page.get_by_role(cell[0], name=cell[1], exact=True)).to_be_in_viewport(ratio=0.9)
    assert page.locator(".sheet th bdi").evaluate_all(
        "(names) => names.every((name) => name.scrollWidth <= name.clientWidth)"
    )


def test_the_end_gives_the_placings_in_place_of_the_keys(phone):
    phone.paste("Rules: kingdom-come\nPlayers: Ann, Bo, Cy\nAnn: 50\nBo: 100").tap("Points 4 00 0 Bank Count_it").says(
        "Cy wins!"
    )
    rows = sorted(phone.standings.get_by_role("button").all(), key=lambda row: row.bounding_box()["y"])
    assert [row.locator(".who").inner_text().split() for row in rows] == [["1", "Cy"], ["2", "Bo"], ["3", "Ann"]]
    expect(phone.key("1")).to_have_count(0)


@pytest.mark.parametrize(("text", "pad"), [(100, "Dice"), (200, "Dice"), (100, "Points")])
def test_long_names_and_large_text_are_not_clipped_in_the_last_round(phone, text, pad):
    name = "Maria de los Ángeles Fernández"
    phone.paste(f"Rules: boxed\nPlayers: {name}, Bo\n{name}: 10000").tap(pad).says("starts the last round")
    phone.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
    fits = (
        "(all) => all.map((each) => each.scrollHeight <= each.clientHeight + 1 && each.scrollWidth <= each.clientWidth)"
    )
    assert phone.page.locator("#card p, #top, #top > button").evaluate_all(fits) == [True] * 6


@pytest.mark.parametrize(("width", "height"), [(667, 320), (844, 340)])
def test_a_phone_on_its_side_shows_the_turn_and_a_refusal_whole(new_phone, width, height):
    phone = new_phone(viewport={"width": width, "height": height}).start("boxed").tap("Points 3 00")
    expect(phone.page.locator("#running")).to_be_in_viewport(ratio=0.95)
    expect(phone.tap("Bank").page.locator("#hold")).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("font", [20, 24])
def test_with_large_text_the_keys_are_in_view(new_phone, font):
    phone = new_phone(brand_new=True)
    phone.page.context.new_cdp_session(phone.page).send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    phone.start().page.evaluate("scrollTo(0, 0)")
    expect(phone.key("Bank")).to_be_in_viewport(ratio=0.95)


def test_text_at_twice_the_size_is_larger_and_cuts_off_no_key_or_total(phone):
    page = phone.paste(game_of(TWELVE)).tap("1 1 1 5 5 4").page
    size = "(name) => parseFloat(getComputedStyle(name).fontSize)"
    usual = page.locator("#who").evaluate(size)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.locator("#who").evaluate(size) > 1.4 * usual
    expect(phone.key("Bank")).to_be_in_viewport(ratio=0.95)
    assert page.evaluate(CUT_OFF, "#running, #keeps b, #bank b, .standings data") == []
    phone.tap("Bank").at_the_table("End the game early", "End_now").says("Ann wins!")
    assert page.evaluate(CUT_OFF, ".standings data") == []


def test_a_fixed_game_ended_with_this_round_says_last_round(phone):
    phone.start("rounds=10").tap("1 Bank").at_the_table("End the game early", "End_with")
    expect(phone.page.locator("#round")).to_have_text("Last round")


def test_a_five_figure_bank_fits_its_key(phone):
    label = phone.start().tap("Points 1 00 00").key("Bank")
    assert label.evaluate("(key) => key.scrollWidth <= key.clientWidth")


@pytest.mark.parametrize(
    ("width", "height", "text", "coach"),
    [
        (667, 375, 100, True),
        (667, 331, 100, True),
        (740, 280, 100, False),
        (844, 390, 200, False),
        (1280, 720, 200, False),
        (1024, 768, 100, False),
    ],
)
def test_a_wide_screen_shows_the_whole_turn(phone, width, height, text, coach):
    phone.start("boxed")
    if coach:
        phone.tap("More").click(phone.page.get_by_role("switch", name="coach").first)
        expect(phone.page.locator("#game")).to_have_attribute("data-coach", "true")
    phone.tap("1 1 1 5 5 2").shows_running("Ann", 400)
    phone.page.set_viewport_size({"width": width, "height": height})
    phone.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
    assert phone.page.evaluate(CUT_OFF, "#running, #keeps b, #bank b, #bank small") == []


def test_the_latest_term_of_a_long_sum_is_in_view(phone):
    phone.start().tap("Points 1 00 0 Plus 3 00 Plus 2 50 +100 +100 +100 +50").shows_running("Ann", 1900)
    right = phone.page.locator("#headline").evaluate("""(sum) => {
        const range = document.createRange();
        range.selectNodeContents(sum);
        return range.getBoundingClientRect().right;
    }""")
    assert right <= phone.page.viewport_size["width"]


def test_the_winner_is_in_view_on_a_phone_on_its_side(new_phone):
    phone = new_phone(viewport={"width": 667, "height": 375}).start("boxed,target=4000", "Christopher Bo")
    phone.tap("Points Farkle 4 00 0 Bank Count_it Farkle Rematch 4 00 0 Bank Count_it Farkle Rematch")
    phone.is_saved().page.go_back()
    phone.says("Go to the latest game")
    expect(phone.page.locator("#result")).to_have_text("Christopher wins!")
    assert phone.page.locator("#result").bounding_box()["y"] >= 0
