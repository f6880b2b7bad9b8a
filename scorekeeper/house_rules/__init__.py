"""A scorebook's saved rulesets, choosing one on the computer's pages, and the presets side by side."""
