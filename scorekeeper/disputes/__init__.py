"""Settling a score: checking some dice, and correcting a turn or the rules."""
