"""A move playing over and over in a small picture."""

import pygame

from game.base.clock import TICKS_PER_SECOND
from game.fight.frame import Frame
from game.lab.rehearsal import Rehearsal
from game.lab.report import MOVE_ID, rehearsed
from game.moves.move import Move
from game.pet.fighter import Fighter
from game.pet.look import DUMMY_LOOK, told_apart
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_frame
from game.render.palette import DUSK
from game.render.stage.studio import draw_studio

_REST_TICKS = 30  # between one showing and the next


class Showcase:
    def __init__(self, fighter: Fighter, move: Move) -> None:
        repertoire = rehearsed(move, fighter.stance)
        routine = repertoire.routines[MOVE_ID]
        lunge = next((step.pose.x for step in routine.steps if step.strikes), max(0.0, routine.travel) + 0.7)
        distance = 0.76 if routine.crowds else 0.8 + max(0.15, lunge)
        # Simulated only as it is shown, so that choosing a long move costs no pause.
        self._ticks = Rehearsal(repertoire, MOVE_ID, distance, linger=_REST_TICKS).play()
        self._frames: list[Frame] = []
        self._looks = told_apart(fighter.look, DUMMY_LOOK)
        self._clock = 0.0
        self.update(0)

    def update(self, seconds: float) -> None:
        self._clock += seconds * TICKS_PER_SECOND
        while self._clock >= len(self._frames):
            if played := next(self._ticks, None):
                self._frames.append(played[0].round.frame())
            else:
                self._clock = 0.0

    def draw(self, canvas: Canvas, area: pygame.Rect) -> None:
        frame = self._frames[int(self._clock)]
        scale = round(area.height / 2.65)
        camera = following(frame, self._frames[0], area, scale)
        with canvas.clipped(area):
            draw_studio(canvas, area, camera)
            draw_frame(canvas, camera, frame, self._looks)
        canvas.frame(DUSK, area)


def following(frame: Frame, first: Frame, area: pygame.Rect, scale: float) -> Camera:
    """Still on the middle of the pair, until the performer would leave the picture."""
    middle = sum(puppet.x for puppet in first.puppets) / 2
    slack, x = area.width / scale / 2 - 0.6, frame.puppets[0].x
    middle = max(x - slack, min(x + slack, middle))
    return Camera(scale, (area.centerx - middle * scale, area.bottom - 0.33 * scale))
