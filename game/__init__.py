"""Kung Fu Tamagotchi. Only what docs/interface.md lists is promised to stay as it is."""

__version__ = "0.1.0"
