"""Body parts as pictures."""

from functools import lru_cache
from math import cos, degrees, sin

import pygame

from game.base.caches import cached
from game.body.anatomy import NECK_LENGTH, Bone, Spot
from game.pet.look import Look
from game.render.brush import Brush, brushwork
from game.render.canvas import Canvas
from game.render.fighter.carving import CARVINGS, Piece, dyes_for
from game.render.fighter.face import HEAD_CANVAS, Mood, paint_head
from game.render.picture import Picture

_OUTLINE = 0.0105  # m of ink
MASTER_SCALE = 260  # pixels to a metre: a little more than the nearest lane needs
_PAINTED_KEPT = 64  # two fighters, and the heads in a list
_CHIN_UP = 0.55  # of the head's tilt is shown near upright, so that it keeps its eyes on the foe


def draw_bone(
    canvas: Canvas, look: Look, bone: Piece, mood: Mood, joint: Spot, angle: float, facing: int, scale: float
) -> None:
    """Draw one bone from its joint's pixel, at `scale` pixels to a metre."""
    x, y = joint
    if bone is Bone.HEAD:
        x -= facing * sin(angle) * NECK_LENGTH * scale
        y -= cos(angle) * NECK_LENGTH * scale
        angle -= (1 - _CHIN_UP) * max(-0.9, min(0.9, angle))
    else:
        mood = "calm"
    picture, (across, up) = _painted(look, bone, mood)
    middle_x = x + facing * scale * (across * cos(angle) - up * sin(angle))
    middle_y = y - scale * (across * sin(angle) + up * cos(angle))
    turn, rough = facing * degrees(angle), bone is not Bone.HEAD
    canvas.draw(picture, (middle_x, middle_y), scale / MASTER_SCALE, turn, flip=facing < 0, rough=rough)


@lru_cache(maxsize=_PAINTED_KEPT)
def _painted(look: Look, bone: Piece, mood: Mood, scale: int = MASTER_SCALE) -> tuple[Picture, Spot]:
    """With how many metres forward of its joint and above it its middle is."""
    low, high = HEAD_CANVAS if bone is Bone.HEAD else CARVINGS[bone][1:3]

    def paint(brush: Brush) -> None:
        if bone is Bone.HEAD:
            paint_head(brush, dyes_for(look, far=False), look, mood)
        else:
            CARVINGS[bone].paint(brush, dyes_for(look, CARVINGS[bone].far))

    middle = ((low[0] + high[0]) / 2, (low[1] + high[1]) / 2)
    return brushwork(low, high, scale, _OUTLINE, paint, oversize=2), middle


def paint_ahead(canvas: Canvas, look: Look, mood: Mood) -> None:
    canvas.prepare(_painted(look, Bone.HEAD, mood)[0])


@cached(32)
def head_portrait(look: Look, mood: Mood, facing: int, scale: int) -> Picture:
    head = _painted(look, Bone.HEAD, mood, scale)[0]
    return Picture(*head.size, lambda scale: pygame.transform.flip(head.paint(scale), facing < 0, False))
