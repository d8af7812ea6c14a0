"""The fighter that a player raises, and how it is kept."""
