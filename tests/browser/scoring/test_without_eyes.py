"""With a screen reader, a keyboard, or the phone's own voice."""

from playwright.sync_api import expect

LISTEN = """() => {
    window.heard = [];
    for (const region of document.querySelectorAll("#game :is([aria-live], [role=status], [role=alert])")) {
        const listener = new MutationObserver(() => region.textContent && heard.push(region.textContent));
        listener.observe(region, { subtree: true, childList: true, characterData: true });
    }
}"""
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => VOICES;
speechSynthesis.speak = ({ text, voice }) => spoken.push([voice.name, text]);
"""
REMOTE = '{ name: "remote", lang: "en-US", localService: false, default: true }'
LOCAL = '{ name: "local", lang: "en-GB", localService: true }'


def test_each_thing_is_heard_once_and_in_order(phone):
    page = phone.start().page
    page.evaluate(LISTEN)
    phone.tap("2 3 4 1 1 5 Bank").is_saved()
    assert page.evaluate("heard") == [
        "Two 1s and a 5: 250. Running total 250.",
        "Ann banks 250. That takes the lead. Bo to roll.",
    ]


def test_the_focus_is_kept_by_a_redraw_and_a_panel_and_moves_on_when_its_key_goes(phone):
    page = phone.start("kingdom-come").page
    for _ in range(5):
        phone.key("1").press("Enter")
    expect(phone.key("1")).to_be_focused()
    phone.key("Sheet").press("Enter")
    page.keyboard.press("Escape")
    expect(phone.key("Sheet")).to_be_focused()
    phone.key("Bank").press("Enter")
    expect(page.get_by_role("heading", name="Ann wins!")).to_be_focused()


def test_the_focus_shows_on_the_felt_at_the_end_of_a_game(phone):
    phone.start("kingdom-come").tap("1 1 1 1 1").key("Bank").press("Enter")
    expect(phone.page.get_by_role("heading", name="Ann wins!")).to_be_focused()
    phone.page.keyboard.press("Tab")
    expect(phone.page.locator("#end :focus-visible")).to_have_css("outline-color", "rgb(244, 189, 69)")


def test_results_are_said_aloud_only_once_asked_and_only_by_a_voice_on_the_device(phone):
    page = phone.page
    page.add_init_script(VOICES.replace("VOICES", f"[{REMOTE}, {LOCAL}]"))
    phone.start().tap("1 1 1 Bank More").page.get_by_label("Say each result aloud").check()
    phone.tap("Close 1 1 Roll 1 Roll 5 Bank Farkle Undo")
    assert page.evaluate("spoken") == [
        ["local", "Each result will be said aloud."],
        ["local", "Bo banks 350. Ann to roll."],
        ["local", "Ann farkles. Bo to roll."],
        ["local", "Taken back. Ann to roll."],
    ]


def test_with_no_voice_on_the_device_the_switch_says_so(phone):
    phone.page.add_init_script(VOICES.replace("VOICES", f"[{REMOTE}]"))
    phone.start().tap("More").says("no voice of its own")
    expect(phone.page.get_by_label("Say each result aloud")).to_be_disabled()
