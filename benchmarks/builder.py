"""Is the builder true and quick: its durations and mends, the ghost's delay and the slowest frame?"""

import os
import time
from math import cos, sin
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pygame

from benchmarks import report
from game.fight.events import Began
from game.fight.setup import Setup
from game.lab.rehearsal import Script
from game.lab.report import rehearsed
from game.lab.survey import MOVE_ID
from game.match.bout import Bout, Seat
from game.movebuilder.draft import Draft, Sketch, blank
from game.movebuilder.ghost import Ghost
from game.movebuilder.mends import LAST_RESORT, mending
from game.movebuilder.preferences import Preferences
from game.movebuilder.workshop import Workshop
from game.moves.library import ENTRIES
from game.moves.repertoire import starter_repertoire
from game.pet.fighter import newborn
from game.pet.store import Store
from game.scenes.common.routes import ToBuilder
from game.settings import Settings
from tests.inventions import acrobatic_move, greedy_move, reachable_move, wild_move
from tests.scenes.builder import stunts
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player

FRAME = 1000 / 60  # ms
LIBRARY = [entry.move for entry in ENTRIES.values()]
RANDOM = [
    make(seed) for make in (wild_move, greedy_move, reachable_move, acrobatic_move) for seed in range(50)
]


def draft_of(move):
    return Draft(Sketch(move.kind, move.waypoints))


def shown_and_played(move):
    """Ticks on the timeline, and in a bout of its own in mid-stage, from the same distance."""
    preferences = Preferences()
    preferences.dummies["defence"] = "stands"
    ghost = Ghost(draft_of(move), newborn("Pip").look, preferences, Settings())
    while ghost.view.trial.ticks_played is None:
        ghost.view.trial.advance()
    rehearsal = ghost.view.trial.rehearsal
    seats = Seat(rehearsed(move), Script([(10, MOVE_ID)])), Seat(starter_repertoire(), Script())
    bout, played = Bout(seats, Setup(120, (-1.0, rehearsal.distance - 1), (1, 1 + rehearsal.lane), False)), 0
    while not any(isinstance(event, Began) for event in bout.step()):
        pass
    while bout.frame().puppets[0].move:
        played += 1
        bout.step()
    return ghost.ticks, played


def durations():
    for name, moves in (("Library moves", LIBRARY), ("Random moves", RANDOM)):
        errors = [abs(shown / played - 1) for shown, played in map(shown_and_played, moves)]
        figure = f"{sum(error <= 0.1 for error in errors)} of {len(errors)}, worst {max(errors):.0%}"
        report(f"{name} whose duration is shown within 10%", figure, "all")


def mends():
    edits = []
    for draft in map(draft_of, RANDOM):
        routine = draft.routine
        edits += [list(mending(draft.sketch, draft.stance, routine, each))[-1] for each in routine.rulings]
    kept = sum(edit is not None and edit.words != LAST_RESORT for edit in edits)
    figure = f"{sum(map(bool, edits))} of {len(edits)}, {kept} keeping the pose"
    report("Marks on the random moves that have a mend", figure, "none set")


class Stopwatch:
    """Each frame's CPU time, and how long after each edit the ghost showed it or a later one."""

    def __init__(self, player):
        self.frames, self.delays, self._waiting = [], [], []
        self._player, self._frame, player.app.frame = player, player.app.frame, self.frame
        self._last, self._clock = player.scene.draft.sketch.waypoints, 0.0

    def frame(self, seconds):
        began, scene = time.thread_time(), self._player.scene
        self._frame(seconds)
        self.frames.append(1000 * (time.thread_time() - began))
        if scene.handling.stroke:
            self._waiting.clear()  # a path is no edit until it is let go
        elif scene.draft.sketch.waypoints != self._last:
            self._last = scene.draft.sketch.waypoints
            self._waiting.append((self._last, self._clock))
        self._clock += max(FRAME, self.frames[-1])
        shown = [number for number, (each, _) in enumerate(self._waiting) if each == scene.ghost.waypoints]
        for _ in range(shown[-1] + 1 if shown else 0):
            self.delays.append(self._clock - self._waiting.pop(0)[1])


def remix(mouse):
    """Drag a ring round in the last pose, take the advice, and scrub."""
    player, scene = mouse.player, mouse.player.scene
    scene.draft.select(len(scene.draft.sketch.waypoints) - 1)
    player.wait(0.5)
    x, y = scene.easel.handle_of("pelvis")
    mouse.trace([(x + 30 * sin(step / 4), y + 30 - 30 * cos(step / 4)) for step in range(20)])
    player.wait(0.5)
    player.tap("h")
    player.wait(0.2)
    mouse.trace([(200 + 50 * step, scene.timeline.track.area.centery) for step in range(10)])


def pace(home):
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    store = Store(home)
    fighter, frames, delays = store.create("Pip"), [], []
    sessions = [(blank("attack"), build) for name, build in vars(stunts).items() if "_by_" in name]
    sessions += [(draft_of(move).sketch, remix) for move in LIBRARY[::4]]
    for sketch, build in sessions:
        player = Player(store, ToBuilder(Workshop(store, fighter, sketch, "stunt")))
        player.resize((1280, 720))
        by_pad = build.__name__.endswith("pad")
        hands = stunts.Pad(player, VirtualPad(player)) if by_pad else stunts.Mouse(player)
        player.wait(0.2)
        stopwatch = Stopwatch(player)
        build(hands)
        player.wait(1)
        frames += stopwatch.frames
        delays += stopwatch.delays
        if build is not remix:
            report(
                f"Actions for a {build.__name__.replace('_', ' ')}, with the two that teach it",
                hands.actions + 2,
                "12",
            )
    Player.leave()
    pygame.quit()
    for what, times, target in (("The ghost after an edit", delays, "150"), ("A frame", frames, "50")):
        most = sorted(times)[len(times) * 99 // 100]
        report(
            f"{what}: median, 99th of 100, worst of {len(times)}",
            f"{median(times):.0f}, {most:.0f}, {max(times):.0f} ms",
            target,
        )


def main():
    durations()
    mends()
    with TemporaryDirectory() as home:
        pace(Path(home))


if __name__ == "__main__":
    main()
