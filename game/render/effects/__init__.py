"""Draws what a blow leaves in the air."""
