"""A game laid out for reading: its sheet, a turn's working and its graph."""
