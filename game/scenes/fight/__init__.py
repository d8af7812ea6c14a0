"""Matches and lessons, and what follows them."""
