_LINES_OF_TEXT = """(link) => {
    const range = document.createRange();
    range.selectNodeContents(link);
    return range.getClientRects().length;
}"""


def test_a_name_is_not_broken_to_make_room_for_figures_that_scroll(phone):
    page = phone.paste("Players: Grandmother, Bo\nGrandmother: 10500\nBo: 0").go("/scorebook/records").page
    assert page.get_by_role("link", name="Grandmother", exact=True).evaluate(_LINES_OF_TEXT) == 1
