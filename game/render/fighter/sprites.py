"""Body parts as sprites. Turning one costs as much as drawing twelve, so turned ones are kept."""

from functools import lru_cache
from math import cos, degrees, sin

import pygame

from game.base.caches import cached
from game.body.anatomy import NECK_LENGTH, Bone, Spot
from game.pet.look import Look
from game.render.brush import Brush
from game.render.fighter.carving import CARVINGS, Piece, dyes_for
from game.render.fighter.face import HEAD_CANVAS, Mood, paint_head

_OUTLINE = 0.0105  # m of ink
MASTER_SCALE = 260  # pixels to a metre: a little more than the nearest lane needs
_DEGREES = 4  # between kept angles: the end of a limb is never more than two pixels out
_TURNED_KEPT = 600  # up to 18 MB: a frame of a fight then turns one or two afresh
_UPRIGHT_KEPT = 120  # two fighters in three lanes, with their faces
_PAINTED_KEPT = 64  # two fighters, and the heads in a list
_CHIN_UP = 0.55  # of the head's tilt is shown near upright, so that it keeps its eyes on the foe


def draw_bone(
    screen: pygame.Surface,
    look: Look,
    bone: Piece,
    mood: Mood,
    joint: Spot,
    angle: float,
    facing: int,
    scale: int,
) -> None:
    """Draw one bone from its joint's pixel, at `scale` pixels to a metre."""
    x, y = joint
    if bone is Bone.HEAD:
        x -= facing * sin(angle) * NECK_LENGTH * scale
        y -= cos(angle) * NECK_LENGTH * scale
        angle -= (1 - _CHIN_UP) * max(-0.9, min(0.9, angle))
    else:
        mood = "calm"
    turn = round(degrees(angle) / _DEGREES)
    sprite, (left, top), across, up = _turned(
        look, bone, mood, facing, scale, turn // 2 * 2 if isinstance(bone, str) else turn
    )
    # The sprite is pinned by its middle at the true angle, which halves the error at its ends.
    middle_x = x + facing * (across * cos(angle) - up * sin(angle))
    middle_y = y - (across * sin(angle) + up * cos(angle))
    screen.blit(sprite, (round(middle_x + left), round(middle_y + top)))


@cached(_TURNED_KEPT)
def _turned(
    look: Look, bone: Piece, mood: Mood, facing: int, scale: int, turn: int
) -> tuple[pygame.Surface, Spot, float, float]:
    """As `_upright`, with the pixels from its middle to its top left corner."""
    upright, across, up = _upright(look, bone, mood, facing, scale)
    turned = pygame.transform.rotozoom(upright, facing * turn * _DEGREES, 1)
    painted = turned.get_bounding_rect()  # little more than half of it
    corner = (painted.x - turned.width / 2, painted.y - turned.height / 2)
    return turned.subsurface(painted).copy(), corner, across, up


@cached(_UPRIGHT_KEPT)
def _upright(
    look: Look, bone: Piece, mood: Mood, facing: int, scale: int
) -> tuple[pygame.Surface, float, float]:
    """A sprite, and how many pixels forward of its joint and above it its middle is."""
    master, (across, up) = _painted(look, bone, mood)
    sprite = pygame.transform.smoothscale_by(master, scale / MASTER_SCALE)
    return pygame.transform.flip(sprite, facing < 0, False), across * scale, up * scale


@lru_cache(maxsize=_PAINTED_KEPT)
def _painted(look: Look, bone: Piece, mood: Mood) -> tuple[pygame.Surface, Spot]:
    low, high = HEAD_CANVAS if bone is Bone.HEAD else CARVINGS[bone][1:3]
    brush = Brush(low, high, MASTER_SCALE, _OUTLINE, oversize=2)
    if bone is Bone.HEAD:
        paint_head(brush, dyes_for(look, far=False), look, mood)
    else:
        CARVINGS[bone].paint(brush, dyes_for(look, CARVINGS[bone].far))
    return brush.finish(), ((low[0] + high[0]) / 2, (low[1] + high[1]) / 2)


def paint_ahead(look: Look, mood: Mood) -> None:
    _painted(look, Bone.HEAD, mood)


def head_portrait(look: Look, mood: Mood, facing: int, scale: int) -> pygame.Surface:
    return _upright(look, Bone.HEAD, mood, facing, scale)[0]
