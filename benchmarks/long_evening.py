"""Is memory flat over an hour of play? Versus matches, with every frame simulated and one in three drawn."""

import os
import resource
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks import report
from game.match.roster import roster
from game.pet.store import Store
from game.scenes.common.routes import ToVersus
from game.scenes.fight.results import ResultsScene
from game.scenes.versus.versus import VersusScene
from tests.scenes.player import Player


def main(minutes=60):
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    rng, peaks = Random(0), []
    with TemporaryDirectory() as home:
        store = Store(Path(home))
        store.create("Pip")
        player = Player(store, ToVersus())
        for frame in range(minutes * 1200):
            if isinstance(player.scene, VersusScene):
                player.app.services.couch.cushions[1].pick = rng.choice(roster(store))
                player.click("Fight!")
            elif isinstance(player.scene, ResultsScene):
                player.click("Back")
            player.app.frame(1 / 20)
            if (frame + 1) % (minutes * 200) == 0:
                peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
    report(f"Peak MB after each sixth of {minutes} minutes", ", ".join(map(str, peaks)), "flat, and 150")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
