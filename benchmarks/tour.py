"""A home of a given size, and a walk through its screens by clicks and keys."""

import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import datetime
from multiprocessing import get_context
from pathlib import Path

import msgspec

from game.formats.fighter_4 import FIRST_DOORS
from game.match.contestants import of_fighter
from game.match.roster import contestant_for, guests
from game.pet.store import Store
from game.pet.teaching import teach
from game.replay.archive import Archive
from game.scenes.fight.fight import FightScene
from tests.inventions import reachable_move
from tests.scenarios import ALL_RIVALS, train, trial
from tests.scenes.places import graduated, lived
from tests.scenes.player import Player

USUAL, LARGE = (10, 50, 20), (300, 1000, 250)  # fighters, replays and moves
PUPIL = "Aki"  # who has the moves, and comes first in every list

# Each step is a button's label, or keys to tap. The walk begins and ends at the title.
WALK = {
    "Versus": ["Versus", ("right",) * 4, ("left",) * 4, "Rules", "Done", "Party", "Done", "Ambush", "Back"],
    "A tournament": ["Tournament", "Draw the bracket", ("esc", "right", "enter")],
    "A versus match, and its results": ["Fight!", "Back", "Back"],
    "The fighters": ["Raise a fighter", "Page 1", "Back", "Raise a fighter"],
    "The home": [PUPIL, "Pat"],
    "Progress, trophies and a best moment": [
        "Dojo", "Progress", "Back", "Dojo", "Trophies", ("enter",), "Back", "Back",
    ],
    "The rivals": ["Fight", "A match", "Tiger"],
    "A match: its entrance, corner, saves and results": ["Fight!", ("enter",), "Back"],
    "A lesson, and its summary": ["Train", "Lesson", "Begin", ("q", "esc"), "End the lesson", "Done"],
    "Fast training": ["Train", "Fast training", "Back"],
    "The mind": ["Train", "Mind", "Look closer", "Good!", "Other moves", "Closer", "Back", "Back"],
    "Orders": ["Train", "Orders", "When they", "kick", "move ", "Done"],
    "A drill": [
        "Train", "Drills", ("enter",), ("tab",), "Carry on", ("esc",), "End the drill", "Done", "Back",
    ],
    "The challenger and the league": [
        "Fight", "Challenger", "Back", "Fight", "League", "Invite", "Back", "Back",
    ],
    "The line, and a pupil": ["Dojo", "Pupils", "Take a pupil", "Meet the pupil", "Back", "Back", "Back"],
    "The moves": ["Moves"],
    "The library": ["Library", "Throws", "Stances", "Flips", ("down", "enter"), "Back", "Back", "Page 1"],
    "The builder": ["Edit", ("up", "v"), ("esc",), ("enter",)],
    "Teaching a move": ["Teach it!", "Back"],
    "Belts and the wardrobe": ["Fight", "Belts", "Back", "More", "Wardrobe", ("right",), "Done"],
    "The replays": ["More", "Replays", "Favourites", "Page 1"],
    "The viewer": [PUPIL, "Hit >", "Round 1", "Back", "Back"],
    "The settings": ["More", "Settings", "Controls", "Back", "Voice", ("esc",), "Back", ("esc",), "Back"],
}  # fmt: skip


def apart(work, *arguments):
    """In a fresh process, which has nothing cached and owes no memory to earlier work."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def furnish(home, size):
    (fighters, replays, moves), store = size, Store(Path(home))
    veteran, pupil = contestant_for(guests()[0], store).fighter, store.create(PUPIL)
    for number in range(moves - len(pupil.moves)):
        teach(pupil, msgspec.structs.replace(reachable_move(number), name=f"move {number}"))
    train(of_fighter(pupil), ALL_RIVALS, 30, 0)
    graduated(store, lived(store, pupil)).life.opened += FIRST_DOORS
    store.save(pupil)
    for number in range(fighters - 1):
        store.adopt(replace(veteran, name=f"Fighter {number}"))
    archive = Archive(store.home)
    recordings = [each.recording for each in trial(of_fighter(pupil), "rusher", 3, 0, recorded=True)]
    first = archive.switch_favourite(archive.keep(recordings, datetime.now()))
    for number in range(2, replays + 1):
        first.with_name(f"{number:06}{first.name[6:]}").hardlink_to(first)


def arrive(home):
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return Player(Store(Path(home)))


def walk(player, dwell):
    """Yields the name of each stretch before it. `dwell` spends the time between one step and the next."""
    for name, steps in WALK.items():
        yield name
        for step in steps:
            if isinstance(step, tuple):
                player.tap(*step)
            elif buttons := [each for each in player.scene.menu.buttons if each.label.startswith(step)]:
                player.click_at(buttons[0].area.move(20, 0).center)
            else:
                assert step == "Page 1", f"{name}: there is no {step} on {type(player.scene).__name__}"
            dwell()
            while isinstance(player.scene, FightScene) or player.scene.skippable:
                _ring_the_bell(player.scene)
                dwell()
                if getattr(player.scene, "corner", None):
                    player.take_it_in()
                    player.click("Fight on")
            player.wait(0.4)


def _ring_the_bell(scene):
    """Play out most of a round unseen. Its end, its save and its replay are those of a whole one."""
    while (
        isinstance(scene, FightScene)
        and scene.fighting
        and scene.live.frame().seconds_left > 1
        and not scene.live.round_over
    ):
        scene.live.step()
