"""Past games and players' records."""
