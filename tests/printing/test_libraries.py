"""The system's libraries, as other computers have them."""

import ctypes.macholib.dyld
import sys

from scorekeeper.printing import pdf


def test_on_a_mac_homebrews_folder_is_searched_after_the_users_own(monkeypatch):
    pdf.load_weasyprint()
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    monkeypatch.setattr(sys, "platform", "darwin")
    pdf.load_weasyprint.__wrapped__()
    searched = list(ctypes.macholib.dyld.dyld_default_search("libpango.dylib"))
    assert searched[1:3] == ["/mine/libpango.dylib", "/opt/homebrew/lib/libpango.dylib"]


def test_without_harfbuzz_subset_a_pdf_is_made_and_nobody_is_warned(monkeypatch):
    pdf.load_weasyprint()
    monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)
    made = pdf.render("<p>Ann</p>")
    assert (made.data[:4], made.warnings) == (b"%PDF", [])
