"""Synthesises every sound in assets/sounds, so that the game has only to load them."""
