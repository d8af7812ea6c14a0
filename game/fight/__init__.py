"""The rules: orders go in, and events and frames come out. Nothing here learns or draws."""
