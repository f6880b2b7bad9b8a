"""Every sentence about the game, whole, as a template with named fields."""
