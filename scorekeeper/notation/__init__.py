"""Text in and out: dice, points, names, rulesets, steps and the game file."""
