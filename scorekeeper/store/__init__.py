"""SQLite, and its numbered migrations."""
