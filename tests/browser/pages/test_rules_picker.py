from playwright.sync_api import expect

# Looked at in the same task as the change, before the next page can arrive.
CHOOSE_BOXED = """(list) => {
    list.value = "boxed";
    list.dispatchEvent(new Event("change", { bubbles: true }));
    return getComputedStyle(list.form.nextElementSibling).visibility;
}"""


def test_one_rulesets_name_never_stands_over_anothers_content(phone):
    page = phone.go("/how-to-play?rules=traditional").page
    rules = page.get_by_label("Rules", exact=True)
    assert rules.evaluate(CHOOSE_BOXED) == "hidden"
    phone.says("Your first bank must be 500")
    expect(rules).to_be_focused()
    page.go_back()
    expect(rules).to_have_value("traditional")
    expect(page.locator("#rules-summary")).to_contain_text("a straight is 2,500")
    expect(page.get_by_role("link", name="Play", exact=True)).to_be_visible()
