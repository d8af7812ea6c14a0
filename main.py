"""Starts Kung Fu Tamagotchi from a clone."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
