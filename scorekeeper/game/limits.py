"""How large a game can be, in a file and in the app alike."""

MAX_BYTES = 1024 * 1024
MAX_PLAYERS = 12
MAX_STEPS = 20_000
# A game at that limit can still be ended: with this round, and then now.
MAX_STEPS_ENDED = MAX_STEPS + 2
MAX_NAME = 30
MAX_REASON = 200
MAX_TITLE = 60
MAX_TITLE_LINES = 100
# Undoing and correcting add entries but no steps, so the log has a limit of its own.
MAX_ENTRIES = 60_000
MAX_ROLLS_CHECKED = 100
