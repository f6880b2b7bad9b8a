"""Setting up a table's rules: the editor, saved rulesets and how to play."""
