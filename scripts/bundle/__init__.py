"""Builds the game for players who have no Python: python run.py bundle [--camera]"""

from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
TITLE = "Kung Fu Tamagotchi"  # the program that is double-clicked, beside `kungfu`
