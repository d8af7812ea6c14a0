"""The game's icon: a marionette's head on its strings, on a lacquer plaque."""

from math import cos, sin, tau
from pathlib import Path

import pygame
from PIL import Image

from game.pet.look import Look
from game.render.brush import Brush
from game.render.fighter.carving import dyes_for
from game.render.fighter.face import paint_head
from game.render.palette import DUSK, GOLD, NIGHT, PAPER

_SIDE = 1024  # pixels: the most that macOS shows
_REACH = 0.26  # m from the middle to an edge, since a head is painted in metres
_MIDDLE = (0.0, 0.045)  # above the head's, which leaves room for the topknot
_LOOK = Look("crimson", "topknot", belt="black")


def _plaque(reach: float) -> list[tuple[float, float]]:
    """A square with round corners."""
    turns = [(cos(tau * step / 128), sin(tau * step / 128)) for step in range(128)]
    return [(_MIDDLE[0] + x * (far := reach / (x**4 + y**4) ** 0.25), _MIDDLE[1] + y * far) for x, y in turns]


def write_icon(path: Path) -> None:
    """PyInstaller turns it into the kind that each system wants."""
    x, y = _MIDDLE
    brush = Brush((x - _REACH, y - _REACH), (x + _REACH, y + _REACH), _SIDE / 2 / _REACH, 0.009, oversize=2)
    brush.flat(_plaque(0.96 * _REACH), GOLD)
    brush.flat(_plaque(0.89 * _REACH), NIGHT)
    brush.flat(_plaque(0.85 * _REACH), DUSK)
    for side in (-1, 1):
        brush.stroke([(side * 0.115, 0.03), (side * 0.135, y + 0.855 * _REACH)], PAPER, 0.007)
    paint_head(brush, dyes_for(_LOOK, far=False), _LOOK, "fierce")
    Image.frombytes("RGBA", (_SIDE, _SIDE), pygame.image.tobytes(brush.finish(), "RGBA")).save(path)
