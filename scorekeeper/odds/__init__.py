"""Exact chances and best play, for any ruleset. Inside this package, arrays count points in units of 50."""
