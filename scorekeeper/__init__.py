"""A score sheet companion for Farkle, played with real dice."""
