"""Turns frames into pictures. Only this package knows about pixels."""
