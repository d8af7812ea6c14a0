"""What both of a bundle's programs run."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker is this same program, started again

    from game.cli import double_clicked, main

    sys.exit(main() if Path(sys.executable).stem.lower() == "kungfu" else double_clicked())
