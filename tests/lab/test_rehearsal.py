import gc
import weakref

from game.lab.rehearsal import Rehearsal
from game.moves.repertoire import starter_repertoire


def test_its_bodies_are_freed_without_the_collector():
    gc.disable()
    try:
        ticks = Rehearsal(starter_repertoire(), "jab", 1.0).play()
        space = weakref.ref(next(ticks)[0].round.world.space)
        del ticks
        assert space() is None
    finally:
        gc.enable()
