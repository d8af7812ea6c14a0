"""Moves tried against a dummy: report cards, rehearsals and invention."""
