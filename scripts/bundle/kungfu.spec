# PyInstaller takes a recipe only as a file of this kind.
import sys
from pathlib import Path

from scripts.bundle.recipe import build

build(Path(sys.argv[1]), extras=sys.argv[2:])
