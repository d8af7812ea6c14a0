"""Draws a marionette."""
