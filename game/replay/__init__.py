"""Recordings of rounds, and the replay files that hold them."""
