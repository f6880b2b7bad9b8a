// The sheet opens at its latest round.
document.querySelector(".rounds")?.scrollTo(0, 1e6);
