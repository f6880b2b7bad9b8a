"""What is said about a night of many tables."""

TABLE_TITLE = "{title} · Table {place}"
