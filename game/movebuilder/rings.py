"""The two big rings round the body: one turns it over, and the other spins it."""

from math import atan2, cos, degrees, radians, sin
from typing import NamedTuple

from game.body.anatomy import Spot
from game.body.pose import Pose, clamp
from game.movebuilder.draft import Rotation
from game.moves.posing import STANDING_HIPS
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.palette import DUSK, GOLD, INK, NEON, PINK, Colour, mix
from game.render.shapes import disc, polygon
from game.render.text import write

NOTCHES: dict[Rotation, int] = {"turn": 15, "spin": 45}  # degrees
TURN_RADIUS = 1.05  # m: clear of a standing head
_SPIN_RADII = (0.62, 0.13)  # m across, and as seen up
_COLOURS: dict[Rotation, Colour] = {"turn": PINK, "spin": NEON}
_LABELS: dict[Rotation, str] = {"turn": "Flip", "spin": "Spin"}
_ARROW = ((-7, -8), (9, 0), (-7, 8))


class Ring(NamedTuple):
    """In pixels. Its knob is at `middle + start` when nothing is turned, and `middle + quarter` at 90°."""

    rotation: Rotation
    middle: complex
    start: complex
    quarter: complex

    def at(self, angle: float) -> Spot:
        spot = self.middle + self.start * cos(radians(angle)) + self.quarter * sin(radians(angle))
        return spot.real, spot.imag

    def angle_at(self, pixel: Spot) -> float:
        offset = complex(*pixel) - self.middle
        return degrees(atan2((offset / self.quarter).real, (offset / self.start).real))

    def draw(self, canvas: Canvas, angle: float, lit: bool) -> None:
        colour = _COLOURS[self.rotation]
        canvas.lines(mix(DUSK, colour, 0.6 if lit else 0.25), [self.at(each) for each in range(0, 361, 8)], 2)
        if swept := clamp(angle, -360, 360):
            canvas.lines(colour, [self.at(angle - swept * each / 40) for each in range(41)], 5)

    def draw_knob(self, canvas: Canvas, angle: float, chosen: bool, pointed: bool) -> None:
        colour, knob = GOLD if chosen else _COLOURS[self.rotation], self.at(angle)
        radius = 25 if chosen or pointed else 22
        along = complex(*self.at(angle + 1)) - complex(*knob)
        along = along / abs(along) if self.rotation == "turn" else 1
        for way in (along, -along):
            tip = complex(*knob) + way * (radius + 10)
            canvas.draw(
                polygon(_ARROW, colour, INK), (tip.real, tip.imag), 0.8, degrees(atan2(-way.imag, way.real))
            )
        canvas.place(disc(radius, colour, INK, 3), knob)
        write(canvas, (knob[0], knob[1] - 1), _LABELS[self.rotation], 15, INK, "display")


def ring_round(pose: Pose, rotation: Rotation, camera: Camera, depth: float) -> Ring:
    hips, scale, way = pose.shown("pelvis")[0], camera.scale(depth), -1 if camera.mirrored else 1
    if rotation == "turn":
        x, y = pose.centre()
        middle = camera.project(hips + (x - hips) * cos(pose.spin), y, depth)
        return Ring(rotation, complex(*middle), -1j * TURN_RADIUS * scale, -way * TURN_RADIUS * scale)
    (across, up), middle = _SPIN_RADII, camera.project(hips, max(0.0, pose.y - STANDING_HIPS), depth)
    return Ring(rotation, complex(*middle), way * across * scale, 1j * up * scale)
