"""The streak that a striking hand or foot leaves in the air. The faster the limb, the broader it is."""

from collections import deque
from collections.abc import Sequence
from math import hypot

from game.base.clock import TICK_SECONDS
from game.body.anatomy import Striker
from game.fight.frame import Frame
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.palette import PAPER, Colour

_KEPT = 9  # ticks
_WIDTH_PER_SPEED, _WIDEST = 0.011, 0.1  # m either side of its head for each m/s, and at most
_SLOWEST = 1.5  # m/s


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

    def draw(self, canvas: Canvas, camera: Camera, colours: Sequence[Colour]) -> None:
        for (side, _), path in self._paths.items():
            spots = [camera.project(*spot) for spot in path]
            left, right = spots[:1], spots[:1]
            for number in range(1, len(spots)):
                (last_x, last_y), (x, y) = spots[number - 1 : number + 1]
                length = hypot(x - last_x, y - last_y)
                speed = length / camera.pixels_per_metre / TICK_SECONDS
                if speed > _SLOWEST:
                    half = (
                        min(_WIDEST, _WIDTH_PER_SPEED * speed)
                        * number
                        / len(spots)
                        * camera.pixels_per_metre
                        / length
                    )
                    left.append((x + (last_y - y) * half, y + (x - last_x) * half))
                    right.append((x - (last_y - y) * half, y - (x - last_x) * half))
            if len(left) > 2:
                colour = colours[side]
                for number in range(1, len(left)):
                    canvas.fill_convex(
                        colour, (left[number - 1], left[number], right[number], right[number - 1])
                    )
                canvas.lines(PAPER, [*left, *reversed(right)])
