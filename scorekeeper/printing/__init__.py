"""Blank sheets, filled sheets and cards, as PDFs or as pages that a browser prints."""
