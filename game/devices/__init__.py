"""Turns the hardware's events into the game's own."""
