"""Moves as data: what a player writes, and the lawful routine that the rules make of it."""
