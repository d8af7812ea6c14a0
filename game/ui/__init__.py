"""Menus that work by mouse and by keys alike, and the frame that every screen fits in."""
