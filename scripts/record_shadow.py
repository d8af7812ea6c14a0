"""Records the shadow that a new player meets, from a bot on the strings: python -m scripts.record_shadow"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.ai.driver import Driver
from game.ai.masters.shadow import Witness
from game.ai.masters.tiger import Tiger
from game.base.files import write_atomically
from game.fight.events import Event
from game.fight.round import Order
from game.fight.view import View
from game.formats.kinds import SHADOW
from game.match.contestants import Contestant, of_rival
from game.match.sparring import Sparring
from game.moves.repertoire import starter_repertoire
from game.pet.look import Look
from game.pet.shadow_file import SHIPPED_FILE, Likeness

_OPPONENTS = ("rusher", "turtle", "spacer", "average", "expert", "crane")


class Watched(Driver):
    """Any driver, seen as a player on the strings would be."""

    def __init__(self, witness: Witness, driver: Callable[[Random], Driver], rng: Random) -> None:
        self._witness, self._driver = witness, driver(rng)

    def choose(self, view: View) -> Order:
        order = self._driver.choose(view)
        self._witness.note(view, order)
        return order

    def start_round(self, side: int) -> None:
        self._driver.start_round(side)

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        self._driver.observe(tick, events)


if __name__ == "__main__":
    witness, likeness = Witness(starter_repertoire()), Likeness()
    bot = Contestant("bot", Look(), partial(Watched, witness, Tiger))
    list(Sparring(bot, [of_rival(name) for name in _OPPONENTS], 0).rounds(30))
    likeness.add(witness.sightings, [])
    write_atomically(SHIPPED_FILE, SHADOW.encode(likeness))
