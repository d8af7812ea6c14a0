import time

from game.career.fast_training import FastTraining
from game.pet.fighter import Fighter
from game.pet.look import Look


def test_a_saved_name_is_never_taken_for_a_rival_or_a_file(store):
    """No new fighter may have such a name, but a later release may give a rival an old fighter's."""
    tiger, foe = (store.adopt(Fighter(name, Look())) for name in ("Tiger", "pip.py"))
    training = FastTraining(store, tiger, (foe.name,), 1, 0)
    while not training.done:
        time.sleep(0.02)
        training.poll()
    training.stop()
    assert list(tiger.record.rivals) == [foe.name]
