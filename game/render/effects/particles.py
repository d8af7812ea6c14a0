"""Whatever flies off a blow. It lives in the arena, in metres, and has its own clock and its own dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

from game.body.anatomy import Spot
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.effects import art
from game.render.palette import EMBER, GOLD, NEON, PAPER, Colour
from game.render.picture import Picture

_ART_SCALE = 232.0  # pixels to a metre at which the pictures have their own size
_MOST = 90  # at once
_BOUNCE = 0.4  # of its speed that a splinter keeps on meeting the floor
_STREAK_SECONDS = 0.035  # of its flight that a spark is drawn along
_RING = [(cos(tau * step / 28), sin(tau * step / 28)) for step in range(29)]


@dataclass(slots=True)
class _Particle:
    look: Picture | Colour  # a colour is a spark
    x: float
    y: float
    depth: float
    life: float  # s
    across: float = 0.0  # m/s
    up: float = 0.0
    gravity: float = 0.0  # m/s/s
    drag: float = 0.0  # of its speed, a second
    size: float = 1.0
    swell: float = 0.0  # of its size, that it gains in its life
    degrees: float = 0.0
    spin: float = 0.0  # degrees a second
    age: float = 0.0


@dataclass(slots=True)
class _Wave:
    """A ring that spreads from a heavy blow."""

    spot: Spot
    depth: float
    radii: Spot  # m across and up, at its end
    colour: Colour
    life: float = 0.26  # s
    age: float = 0.0


class Particles:
    def __init__(self) -> None:
        self._rng = Random(0)
        self._particles: list[_Particle] = []
        self._waves: list[_Wave] = []

    def _fan(self, way: Spot, spread: float, slowest: float, fastest: float) -> Spot:
        """A velocity within some radians of a way."""
        turn, speed = self._rng.uniform(-spread, spread), self._rng.uniform(slowest, fastest)
        return speed * (way[0] * cos(turn) - way[1] * sin(turn)), speed * (
            way[0] * sin(turn) + way[1] * cos(turn)
        )

    def burst(self, picture: Picture, spot: Spot, depth: float, size: float, life: float = 0.17) -> None:
        self._particles.append(_Particle(picture, *spot, depth, life, size=size, swell=0.5))

    def wave(self, spot: Spot, depth: float, radii: Spot, colour: Colour = PAPER) -> None:
        self._waves.append(_Wave(spot, depth, radii, colour))

    def sparks(self, spot: Spot, depth: float, way: Spot, weight: float, cold: bool = False) -> None:
        for _ in range(round(4 + 10 * weight)):
            colour = self._rng.choice((NEON, PAPER) if cold else (GOLD, PAPER, EMBER))
            velocity = self._fan(way, 1.7, 1.5, 3 + 4 * weight)
            self._particles.append(
                _Particle(colour, *spot, depth, self._rng.uniform(0.2, 0.36), *velocity, 4, 4)
            )

    def splinters(self, spot: Spot, depth: float, way: Spot, weight: float, wood: Colour) -> None:
        rng = self._rng
        for _ in range(round(1 + 11 * weight**1.5)):
            across, up = self._fan(way, 1.1, 1.0, 2 + 3 * weight)
            self._particles.append(
                _Particle(
                    art.splinter(wood), *spot, depth + rng.uniform(-0.3, 0.3), rng.uniform(0.6, 1.2),
                    across, up + 1.5, gravity=9.8, drag=0.8, size=rng.uniform(0.5, 0.7 + 0.6 * weight),
                    degrees=rng.uniform(0, 360), spin=rng.uniform(-900, 900),
                )
            )  # fmt: skip

    def dust(self, spot: Spot, depth: float, way: Spot, weight: float) -> None:
        """It spreads along a way, and the opposite one."""
        for number in range(2 * round(1 + 2.5 * weight)):
            across, up = self._fan(way, 0.2, 0.8, 1.6 + 2.6 * weight)
            side, life = (-1) ** number, self._rng.uniform(0.35, 0.55)
            self._particles.append(
                _Particle(
                    art.puff(),
                    *spot,
                    depth - 0.2,
                    life,
                    side * across,
                    side * up,
                    -1.2,
                    5,
                    0.6 + 0.5 * weight,
                    0.8,
                )
            )

    def loose_ends(self, spots: Sequence[Spot], depth: float) -> None:
        for spot in spots:
            velocity, spin = self._fan((0, 1), 1.4, 1.0, 2.4), self._rng.uniform(-500, 500)
            self._particles.append(
                _Particle(art.loose_end(), *spot, depth, 1.2, *velocity, 4, 2.5, degrees=90, spin=spin)
            )

    def hearts(self, spot: Spot, depth: float) -> None:
        for across in (-1.0, 0.0, 1.0):
            x, y = spot[0] + 0.28 * across, spot[1] + 0.36 - 0.14 * abs(across)
            self._particles.append(_Particle(art.heart(), x, y, depth, 0.85, 0.4 * across, 0.8, drag=3))

    def update(self, seconds: float) -> None:
        for wave in self._waves:
            wave.age += seconds
        for each in self._particles:
            kept = max(0.0, 1 - each.drag * seconds)
            each.across, each.up = each.across * kept, each.up * kept - each.gravity * seconds
            each.x, each.y = each.x + each.across * seconds, each.y + each.up * seconds
            each.degrees, each.age = each.degrees + each.spin * seconds, each.age + seconds
            if each.y < 0 and each.up < 0:
                each.across, each.up, each.spin = (
                    _BOUNCE * each.across,
                    -_BOUNCE * each.up,
                    _BOUNCE * each.spin,
                )
        self._particles = [each for each in self._particles[-_MOST:] if each.age < each.life]
        self._waves = [wave for wave in self._waves if wave.age < wave.life]

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        for wave in self._waves:
            spent = wave.age / wave.life
            (x, y), reach = (
                camera.project(*wave.spot, wave.depth),
                camera.scale(wave.depth) * (1 - 0.7 * (1 - spent) ** 3),
            )
            across, up = wave.radii[0] * reach, wave.radii[1] * reach
            canvas.lines(wave.colour, [(x + a * across, y + b * up) for a, b in _RING], 1 + 5 * (1 - spent))
        for each in self._particles:
            middle, floor, _, scale = camera.plane(each.depth)
            x, y, spent = middle + each.x * scale, floor - each.y * scale, each.age / each.life
            if isinstance(each.look, Picture):
                # It shrinks away, since fading costs SDL's software several times as much.
                size = each.size * (1 + each.swell * spent) * min(1.0, 3 * (1 - spent))
                canvas.draw(each.look, (x, y), size * scale / _ART_SCALE, each.degrees, rough=True)
            else:
                tail = (x - each.across * _STREAK_SECONDS * scale, y + each.up * _STREAK_SECONDS * scale)
                canvas.lines(each.look, ((x, y), tail), 3 if spent < 0.5 else 1)
