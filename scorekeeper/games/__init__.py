"""A stored game: its log, its links, its rematches, and what its screens are told."""
