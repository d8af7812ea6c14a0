"""Raises the graduate from whom the league's fighters and the challengers start.

python -m scripts.graduate
"""

import numpy as np

from game.base.files import write_atomically
from game.career.strangers import GRADUATE_FILE
from game.match.cast import CAST
from game.match.contestants import of_character, of_fighter
from game.match.sparring import Sparring
from game.pet.fighter import newborn
from game.pet.rating import rating_of
from game.pet.save_file import encode_fighter

_ROUNDS = 110  # ten with each character

if __name__ == "__main__":
    graduate = newborn("Graduate")
    teachers = [of_character(key) for key, character in CAST.items() if character.rating]
    list(Sparring(of_fighter(graduate), teachers, 1).rounds(_ROUNDS))
    graduate.brain.memory.drop(np.arange(len(graduate.brain.memory.moves)))  # each gathers its own
    write_atomically(GRADUATE_FILE, encode_fighter(graduate))
    print(f"The graduate is rated {rating_of(graduate.record)}.")
