"""Draws the places where it fights."""
