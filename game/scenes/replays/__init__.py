"""Watching replays."""
