"""A night in a real WebKit, which on Back shows a page as it was left, with its fields reset."""

from tests.support.webkit import SET, webkit_at


def test_back_from_saving_totals_shows_them_ready_to_be_corrected(server, tmp_path):
    with webkit_at(server.port, tmp_path) as webkit:
        webkit.go("/night")
        webkit.run(SET, "players", "Ann, Bo")
        webkit.tap(".primary")
        webkit.says("Not started")
        webkit.go(webkit.run("return document.querySelector('.totals').pathname"))
        for field in (("total0", "900"), ("total1", "50")):
            webkit.run(SET, *field)
        webkit.visit_and_come_back(".primary")
        webkit.says("Count the table’s phone instead")
        webkit.holds(total0="900", total1="50")
        webkit.run(SET, "total1", "5000")
        webkit.tap(".primary")
        webkit.says("5,000")
