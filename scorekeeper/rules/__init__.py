"""What dice are worth: options, presets, combinations, keeps, and all of them in words."""
