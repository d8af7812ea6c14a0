"""A move playing over and over in a small picture."""

from itertools import islice

import pygame

from game.fight.events import Event
from game.fight.frame import Frame
from game.lab.rehearsal import Rehearsal
from game.lab.report import MOVE_ID, rehearsed
from game.movebuilder.trial import seen_out
from game.moves.move import Move
from game.pet.fighter import Fighter
from game.pet.look import DUMMY_LOOK, told_apart
from game.render.canvas import Canvas
from game.render.palette import DUSK
from game.render.rehearsal_view import RehearsalView
from game.settings import Settings

_TICKS_AHEAD = 4  # simulated on each drawn frame: more than any shows


class Showcase:
    def __init__(self, fighter: Fighter, move: Move, settings: Settings) -> None:
        repertoire = rehearsed(move, fighter.stance)
        routine = repertoire.routines[MOVE_ID]
        lunge = next((step.pose.x for step in routine.steps if step.strikes), max(0.0, routine.travel) + 0.7)
        distance = 0.76 if routine.crowds else 0.8 + max(0.15, lunge)
        # Simulated only as it is shown, so that choosing a long move costs no pause.
        self._ticks = seen_out(Rehearsal(repertoire, MOVE_ID, distance))
        self._frames: list[Frame] = []
        self._events: list[list[Event]] = []
        self._simulate()
        self._view = RehearsalView(self._frames, self._events, told_apart(fighter.look, DUMMY_LOOK), settings)

    def _simulate(self) -> None:
        for bout, events in islice(self._ticks, _TICKS_AHEAD):
            self._frames.append(bout.round.frame())
            self._events.append(events)

    def update(self, seconds: float) -> None:
        self._simulate()
        if self._view.at_end:
            self._view.seek(0)
        self._view.advance(seconds)

    def draw(self, canvas: Canvas, area: pygame.Rect) -> None:
        self._view.draw(canvas, area)
        canvas.frame(DUSK, area)
