"""The streak that a striking hand or foot leaves in the air."""

from collections import deque

from pygame import Vector2

from game.body.anatomy import Striker
from game.fight.frame import Frame
from game.pet.look import Look
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.palette import PAPER, SILK, lit

_KEPT = 6  # ticks
_HALF_WIDTH = 0.06  # m at its head


class Trails:
    def __init__(self) -> None:
        self._paths: dict[tuple[int, Striker], deque[tuple[float, float, float]]] = {}

    def follow(self, frame: Frame) -> None:
        """For one tick."""
        for (side, striker), path in list(self._paths.items()):
            if striker not in frame.puppets[side].strikers:
                path.popleft()
            if not path:
                del self._paths[side, striker]
        for side, puppet in enumerate(frame.puppets):
            for striker in puppet.strikers:
                path = self._paths.setdefault((side, striker), deque(maxlen=_KEPT))
                path.append((*puppet.arena_spot(striker), puppet.depth))

    def draw(self, canvas: Canvas, camera: Camera, looks: tuple[Look, ...]) -> None:
        for (side, _), path in self._paths.items():
            pixels = [Vector2(camera.project(*spot)) for spot in path]
            if len(pixels) < 3 or not (way := pixels[-1] - pixels[0]):
                continue
            out = way.normalize().rotate(90) * _HALF_WIDTH * camera.pixels_per_metre / (len(pixels) - 1)
            streak = [pixel + out * number for number, pixel in enumerate(pixels)]
            streak += reversed([pixel - out * number for number, pixel in enumerate(pixels)])
            outline = [(x, y) for x, y in streak]
            canvas.fill_convex(lit(SILK[looks[side].silk], 0.65), outline)
            canvas.lines(PAPER, outline)
