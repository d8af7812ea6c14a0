"""How long is the slowest frame on going to each screen: in a usual home, and in one ten times the size?"""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import pygame

from benchmarks import report
from game.match.contestants import of_fighter, of_rival
from game.match.live import Entry, Fixture
from game.match.roster import contestant_for, guests
from game.movebuilder.draft import blank
from game.movebuilder.workshop import Workshop
from game.pet.store import Store
from game.pet.teaching import teach
from game.replay.archive import Archive
from game.scenes.common import routes
from game.scenes.fight.fight import FightScene
from tests.inventions import reachable_move
from tests.scenarios import ALL_RIVALS, train, trial
from tests.scenes.player import Player


def furnish(store, size):
    """20 moves, 10 fighters and 50 replays for each of `size`."""
    veteran, pip = contestant_for(guests()[0], store).fighter, store.create("Pip")
    train(of_fighter(pip), ALL_RIVALS, 30, 0)
    for number in range(20 * size - len(pip.moves)):
        teach(pip, msgspec.structs.replace(reachable_move(number), name=f"move {number}"))
    store.save(pip)
    for number in range(10 * size - 1):
        store.adopt(replace(veteran, name=f"Fighter {number}"))
    archive, recordings = (
        Archive(store.home),
        [each.recording for each in trial(of_fighter(pip), "rusher", 3, 0, recorded=True)],
    )
    for _ in range(50 * size):
        replay = archive.switch_favourite(archive.keep(recordings, datetime.now()))
    for _ in range(12):
        archive.keep(recordings, datetime.now())
    return pip, replay


def slowest_frames(size):
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with TemporaryDirectory() as home:
        store, title = Store(Path(home)), routes.ToTitle()
        pip, replay = furnish(store, size)
        player, found = Player(store), {}
        player.wait(2)

        def fixture(rival, stage):
            return Fixture((Entry(of_fighter(pip), "coach", True), Entry(of_rival(rival))), 0, 5, 1, stage)

        def time_frames(name, frames=12):
            for _ in range(frames):
                began = time.perf_counter()
                player.app.frame(1 / 60)
                found[name] = max(found.get(name, 0), 1000 * (time.perf_counter() - began))

        for route in (
            routes.ToFighters(), routes.ToHome(pip), routes.ToRivals(pip),
            routes.ToMind(pip), routes.ToMoves(pip),
            routes.ToBuilder(Workshop(store, pip, blank("attack"), "new")), routes.ToBelts(pip),
            routes.ToWardrobe(pip), routes.ToVersus(), routes.ToEntrants(), routes.ToReplays(title),
            routes.ToViewer(replay, title), routes.ToSettings(title),
            routes.ToTraining(fixture("rusher", "dojo"), title),
            routes.ToFight(fixture("tiger", "falling floor"), title),
        ):  # fmt: skip
            player.scene.go(route)
            pygame.event.post(pygame.Event(pygame.USEREVENT))
            time_frames(type(route).__name__[2:])
        while isinstance(player.scene, FightScene):
            time_frames("A round's end, its save and the results", 1)
        Player.leave()
    return found


def main():
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        usual, large = pool.map(slowest_frames, (1, 10))
    for name in usual:
        report(name, f"{usual[name]:.0f} ms, and {large[name]:.0f} at ten times", "100, and x10")


if __name__ == "__main__":
    main()
