"""Draws the readouts over a fight."""
