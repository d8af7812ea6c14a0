"""python -m scripts.cue_school remakes the eye. It needs the `school` extra, and takes three minutes."""

import numpy as np

from game.ai.cue_reader import EYE_FILE
from game.moves.library import ENTRIES
from scripts.cue_school.lessons import school

np.savez(
    EYE_FILE, *(layer.astype(np.float32) for layer in school([entry.move for entry in ENTRIES.values()]))
)
