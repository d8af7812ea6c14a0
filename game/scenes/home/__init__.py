"""A fighter's home, and its rooms."""
