"""How far does each kind of pair get in an ambush? A scripted rival stands in for the player."""

from functools import partial
from statistics import median

from benchmarks import over_seeds, report
from game.base.clock import TICK_SECONDS
from game.match.ambush import Ambush, ambush_fixture
from game.match.contestants import of_fighter, of_rival
from game.match.live import Entry
from game.pet.fighter import newborn
from tests.brawls import guest

PAIRS = (("random", "a newborn"), ("novice", "a newborn"), ("average", "a guest"), ("expert", "a guest"))


def survival(player, pupil, seed):
    """The waves cleared, and the minutes that it all took."""
    beside = guest(seed) if pupil == "a guest" else of_fighter(newborn("Pip"))
    live = Ambush(ambush_fixture([Entry(beside), Entry(of_rival(player))], 1, 100 * seed, "dojo"))
    while True:
        while not live.round_over:
            live.bout.step()
        live.finish_round()
        if live.over:
            return live.wave - 1, sum(result.ticks for result in live.results) * TICK_SECONDS / 60
        live.next_round()


if __name__ == "__main__":
    for player, pupil in PAIRS:
        waves, minutes = zip(*over_seeds(partial(survival, player, pupil)), strict=True)
        figure = f"{median(waves)} ({min(waves)} to {max(waves)}), in {median(minutes):.1f} min"
        report(f"Waves cleared by {player} beside {pupil}", figure, "at least 1, and more with skill")
