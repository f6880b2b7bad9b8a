"""Starting a game, and finding the unfinished ones."""
