"""A stick, or held keys, in place of a pointer: it glides a ring along, and draws a path with it."""

import pygame

from game.devices.controls import PADS, Press
from game.devices.inputs import Inputs
from game.movebuilder.handling import Handling
from game.movebuilder.preferences import Preferences

_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
ARROWS = {name.upper(): way for name, way in _WAYS.items()}
STICK = {f"pad {name}": way for name, way in _WAYS.items()}
_GLIDE, _SWING, _SLOW_SWING = 1.3, 4.5, 1.6  # m/s of a ring that is pushed, and of one that is acted with
_GATHERING = 0.3  # s in which a pushed ring comes up to speed, so that a tap moves it only a little


class Pushing:
    def __init__(self, inputs: Inputs, handling: Handling, preferences: Preferences) -> None:
        self._inputs, self._handling, self._preferences = inputs, handling, preferences
        self.held: Press | None = None  # to draw a path
        self._pushed_for = 0.0  # s

    @property
    def busy(self) -> bool:
        return bool(self.held or self._pushed_for)

    def hold(self, press: Press) -> None:
        self._handling.begin_stroke()
        self.held = press

    def notch(self, across: float, up: float) -> None:
        """For what a stick cannot glide: a knob, or the aim of a strike."""
        if not self._handling.glides:
            self._handling.push(across, up)

    def glide(self, seconds: float, by_stick: bool) -> None:
        inputs, handling, way = self._inputs, self._handling, pygame.Vector2()
        if by_stick:
            way = pygame.Vector2(inputs.pads.lean(inputs.latest))
        elif self.held:
            way = sum((pygame.Vector2(ARROWS.get(each.source, (0, 0))) for each in inputs.held), way)
        self._pushed_for = self._pushed_for + seconds if way else 0.0
        if way and handling.glides and not handling.pointer:
            stroke = handling.stroke
            swing = _SLOW_SWING if self._preferences.slowed or (stroke and stroke.hand) else _SWING
            speed = swing if stroke else _GLIDE * min(1.0, 0.3 + self._pushed_for / _GATHERING)
            handling.push(*way.clamp_magnitude(1) * speed * seconds)

    def let_go_if_released(self) -> bool:
        """Says whether a pad's button was only tapped, and drew nothing."""
        held, stroke = self.held, self._handling.stroke
        if not held or any(
            (each.device, each.source) == (held.device, held.source) for each in self._inputs.held
        ):
            return False
        self.held, tapped = None, held.device in PADS and not (stroke and stroke.drawn)
        self._handling.let_go()
        return tapped
