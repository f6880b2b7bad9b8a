"""The app that runs on a phone by itself: its page, its files, and the games that it sends."""
