"""The odds page, the coach, chances of winning and the review, as pages. `odds` does the sums."""
