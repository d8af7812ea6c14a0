"""Turns events into sparks, rings and floating words. It has its own clock and its own dice."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from math import cos, sin, tau
from random import Random

import pygame
from pygame import Vector2

from game.body.anatomy import Spot
from game.body.pose import clamp
from game.fight.events import Blocked, Event, Fell, Fined, Hit, Warned
from game.fight.frame import Frame
from game.render.brush import brushwork
from game.render.camera import Camera
from game.render.canvas import PAGE, Canvas
from game.render.palette import EMBER, GOLD, INK, MIST, NEON, PAPER, PINK, Colour
from game.render.picture import Picture
from game.render.text import lettering

_SPARK_SECONDS, _BURST_SECONDS, _WORD_SECONDS = 0.36, 0.16, 0.85
_STALE = 0.65  # freshness below which a hit is called stale


@dataclass(slots=True)
class _Spark:
    at: Vector2
    velocity: Vector2  # pixels a second
    colour: Colour
    age: float = 0.0


@dataclass(slots=True)
class _Burst:
    """A star for a hit, and a ring for a block."""

    at: Vector2
    radius: float
    blocked: bool
    age: float = 0.0


@dataclass(slots=True)
class _Word:
    at: Vector2
    picture: Picture
    age: float = 0.0


class Effects:
    def __init__(self, flashes: bool = True) -> None:
        self._flashes = flashes
        self._rng = Random(0)
        self._sparks: list[_Spark] = []
        self._bursts: list[_Burst] = []
        self._words: list[_Word] = []

    def show(self, events: Iterable[Event], frame: Frame, camera: Camera) -> None:
        for event in events:
            if isinstance(event, Hit | Blocked):
                self._contact(
                    event, Vector2(camera.project(*event.spot, event.lane)), frame.puppets[event.side].facing
                )
            elif isinstance(event, Warned | Fined):
                puppet = frame.puppets[event.side]
                words = "Fight!" if isinstance(event, Warned) else f"-{event.points:g} for not fighting"
                self._say(Vector2(camera.project(puppet.x, 1.85, puppet.depth)), words, 24, EMBER)
            elif isinstance(event, Fell):
                puppet = frame.puppets[event.side]
                self._say(
                    Vector2(camera.project(puppet.x, 1.2, puppet.depth)),
                    f"Fell! -{event.points:g}",
                    34,
                    EMBER,
                )

    def _contact(self, event: Hit | Blocked, at: Vector2, facing: int) -> None:
        blocked = isinstance(event, Blocked)
        weight = clamp(event.points, 0, 20) if isinstance(event, Hit) else 4.0
        if self._flashes:
            self._bursts.append(_Burst(at, 30 + 3 * weight, blocked))
        for _ in range(round(5 + weight)):
            velocity = Vector2(-facing if blocked else facing, 0).rotate(self._rng.uniform(-100, 100))
            colour = NEON if blocked else self._rng.choice((GOLD, PAPER, EMBER))
            self._sparks.append(
                _Spark(at.copy(), velocity * self._rng.uniform(220, 420 + 28 * weight), colour)
            )
        above = at + Vector2(facing * 40, -66)
        if not isinstance(event, Hit):
            self._say(above, "Block", 22, NEON)
        elif event.points:
            stale = event.freshness < _STALE
            note = " stale" if stale else " guard break" if event.broke_guard else ""
            self._say(
                above,
                f"+{event.points:g}{note}",
                22 if stale else 26 + 4 * round(weight / 4),
                MIST if stale else GOLD,
            )

    def hearts(self, at: Spot) -> None:
        for way in (-1, 0, 1):
            self._words.append(
                _Word(Vector2(at) + Vector2(0, -self._rng.uniform(64, 90)).rotate(55 * way), _heart())
            )

    def _say(self, at: Vector2, words: str, size: int, colour: Colour) -> None:
        picture = lettering(words, size, colour, "display", outline=2)
        at.x = pygame.math.clamp(at.x, picture.width / 2, PAGE.width - picture.width / 2)
        self._words.append(_Word(at, picture))

    def update(self, seconds: float) -> None:
        aging: list[_Spark | _Burst | _Word] = [*self._sparks, *self._bursts, *self._words]
        for each in aging:
            each.age += seconds
        for spark in self._sparks:
            spark.at += spark.velocity * seconds
            spark.velocity = spark.velocity * (1 - 4 * seconds) + (0, 900 * seconds)
        self._sparks = [spark for spark in self._sparks if spark.age < _SPARK_SECONDS]
        self._bursts = [burst for burst in self._bursts if burst.age < _BURST_SECONDS]
        self._words = [word for word in self._words if word.age < _WORD_SECONDS]

    def draw(self, canvas: Canvas) -> None:
        for burst in self._bursts:
            _draw_burst(canvas, burst)
        for spark in self._sparks:
            width = 3 if spark.age < _SPARK_SECONDS / 2 else 1
            tail = spark.at - spark.velocity * 0.03
            canvas.lines(spark.colour, ((spark.at.x, spark.at.y), (tail.x, tail.y)), width)
        for word in self._words:
            rise = 46 * (1 - (1 - word.age / _WORD_SECONDS) ** 3)
            canvas.place(word.picture, (word.at.x, word.at.y - rise))


def _draw_burst(canvas: Canvas, burst: _Burst) -> None:
    life = burst.age / _BURST_SECONDS
    if burst.blocked:
        radius = burst.radius * (0.6 + 0.7 * life)
        ring = [
            burst.at + Vector2(0, radius).rotate(60 * corner).elementwise() * Vector2(0.6, 1)
            for corner in range(6)
        ]
        canvas.lines(NEON, [(x, y) for x, y in (*ring, ring[0])], 6 - 4 * life)
        return
    for colour, size in ((GOLD, 1.0), (PAPER, 0.6)):
        long, short = (burst.radius * size * (0.7 + 0.4 * life), burst.radius * size * 0.36 * (1 - life))
        star = [
            burst.at + Vector2(short if tip % 2 else long, 0).rotate(12 + 180 * tip / 7) for tip in range(14)
        ]
        outline = [(x, y) for x, y in (*star, star[0])]
        canvas.fill_convex(colour, [(burst.at.x, burst.at.y), *outline])
        canvas.lines(INK if colour is GOLD else colour, outline)


@cache
def _heart() -> Picture:
    turns = [tau * step / 40 for step in range(40)]
    outline = [
        (16 * sin(turn) ** 3, 13 * cos(turn) - 5 * cos(2 * turn) - 2 * cos(3 * turn) - cos(4 * turn))
        for turn in turns
    ]
    return brushwork((-20, -20), (20, 18), 1, 1.6, lambda brush: brush.solid(outline, PINK, 3))
