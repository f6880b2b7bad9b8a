"""A game laid out for reading: its sheet and its graph."""
