"""Kung Fu Tamagotchi. Only what docs/interface.md lists is promised to stay as it is."""
