"""Body parts as pictures, which the canvas turns and zooms."""

from math import cos, degrees, sin
from typing import NamedTuple

import pygame

from game.base.caches import cached
from game.body.anatomy import NECK_LENGTH, Bone, Spot
from game.pet.look import Look
from game.render.brush import Brush
from game.render.canvas import Canvas
from game.render.fighter.carving import CARVINGS, Piece, dyes_for
from game.render.fighter.face import HEAD_CANVAS, Mood, paint_head
from game.render.fighter.regalia import adorn, girth_of
from game.render.picture import Picture, pixels
from game.render.sizes import size_for

MASTER_SCALE = 260  # pixels to a metre: about what the nearest lane needs when the camera is close
_OUTLINE = 0.0105  # m of ink
_CHIN_UP = 0.55  # of the head's tilt is shown near upright, so that it keeps its eyes on the foe


class Sprite(NamedTuple):
    picture: Picture
    scale: float  # its own pixels to a metre
    ahead: float  # m from its joint to its middle
    above: float


def draw_piece(
    canvas: Canvas,
    sprite: Sprite,
    joint: Spot,
    angle: float,
    facing: int,
    scale: float,
    alpha: float = 1.0,
    length: float = 1.0,
) -> None:
    """From its joint's place on the page, at `scale` pixels to a metre. It may be foreshortened."""
    picture, own_scale, ahead, above = sprite
    across, up, above, zoom = cos(angle) * scale, sin(angle) * scale, above * length, scale / own_scale
    middle = (joint[0] + facing * (ahead * across - above * up), joint[1] - ahead * up - above * across)
    canvas.draw(
        picture,
        middle,
        (zoom, zoom * length),
        facing * degrees(angle),
        flip=facing < 0,
        alpha=alpha,
        rough=True,
    )


def draw_head(
    canvas: Canvas,
    look: Look,
    mood: Mood,
    neck: Spot,
    angle: float,
    facing: int,
    scale: float,
    alpha: float = 1.0,
) -> None:
    middle = (neck[0] - facing * sin(angle) * NECK_LENGTH * scale, neck[1] - cos(angle) * NECK_LENGTH * scale)
    angle -= (1 - _CHIN_UP) * sin(angle) * cos(angle / 2) ** 2
    draw_piece(canvas, head_for(look, mood, scale), middle, angle, facing, scale, alpha)


def head_for(look: Look, mood: Mood, scale: float) -> Sprite:
    return _sprite(look, Bone.HEAD, mood, MASTER_SCALE * size_for(scale / MASTER_SCALE))


def carved_for(look: Look, scale: float) -> dict[Piece, Sprite]:
    """All but the head, in the size that suits a scale."""
    return _carved(look, MASTER_SCALE * size_for(scale / MASTER_SCALE))


@cached(24)
def _carved(look: Look, scale: float) -> dict[Piece, Sprite]:
    return {piece: _sprite(look, piece, "calm", scale) for piece in CARVINGS}


def _corners(piece: Piece) -> tuple[Spot, Spot]:
    return HEAD_CANVAS if piece is Bone.HEAD else CARVINGS[piece][1:3]


@cached(400)  # every piece and face of four fighters, in the sizes that a fight uses
def _sprite(look: Look, piece: Piece, mood: Mood, scale: float, flipped: bool = False) -> Sprite:
    (left, bottom), (right, top) = _corners(piece)
    left, right = (side * girth_of(piece, look) for side in (left, right))
    size = ((right - left) * scale, (top - bottom) * scale)

    def paint(density: float) -> pygame.Surface:
        resized = pygame.transform.smoothscale(_master(look, piece, mood, density), pixels(size, density))
        return pygame.transform.flip(resized, flipped, False)

    return Sprite(Picture(*size, paint), scale, (left + right) / 2, (bottom + top) / 2)


@cached(128)
def _master(look: Look, piece: Piece, mood: Mood, density: float) -> pygame.Surface:
    """Painting takes twenty times as long as resizing, so it is done once for all sizes."""
    brush = Brush(*_corners(piece), MASTER_SCALE * density, _OUTLINE, oversize=2)
    if piece is Bone.HEAD:
        paint_head(brush, dyes_for(look, far=False), look, mood)
    else:
        dyes = dyes_for(look, CARVINGS[piece].far)
        CARVINGS[piece].paint(brush, dyes)
        adorn(brush, dyes, piece, look.belt)
    return brush.finish()


def head_portrait(look: Look, mood: Mood, facing: int, scale: int) -> Picture:
    return _sprite(look, Bone.HEAD, mood, scale, facing < 0).picture
