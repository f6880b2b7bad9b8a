"""Score sheets for paper."""
