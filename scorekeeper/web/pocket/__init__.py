"""The app that runs on a phone by itself: what it is made of, and what it and the server say to each other."""
