"""A game night of many tables: seating, the host's page, the room's screen and the results."""
