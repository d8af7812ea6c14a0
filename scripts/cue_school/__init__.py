"""Teaches the eye that reads cues."""
