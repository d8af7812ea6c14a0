"""The end of a marionette whose last string is cut: its control bar hangs for a moment, and then drops on it.

The bar is only for show. It touches nothing in the round.
"""

from game.base.clock import TICK_SECONDS, to_ticks
from game.body.anatomy import Spot
from game.fight.events import Event
from game.fight.frame import Puppet

COLLAPSE_TICKS = to_ticks(2.5)  # from the last snap until all is still
_HANGING_TICKS = to_ticks(1.05)  # long enough for the body to land, and for everyone to look up
_HANGS_AT = 2.0  # m
_GLIDE = 0.12  # of the way to its place over the head, each tick
_GRAVITY = 14.0  # m/s/s: a little over the real thing is funnier
_SKULL, _LYING = 0.2, 0.04  # m above the head's middle at which it strikes, and above the floor at rest
_REBOUND, _TUMBLE = (1.1, 2.3), 560.0  # m/s, and degrees a second


class Bonked(Event, frozen=True):
    """By its own control bar."""

    spot: Spot


class FallingBar:
    def __init__(self, side: int, spot: Spot) -> None:
        self._side, self._ticks = side, 0
        (self.x, self.y), self.degrees = spot, 0.0
        self._across = self._up = 0.0
        self.struck = False

    def follow(self, puppet: Puppet) -> list[Event]:
        """For one tick."""
        self._ticks += 1
        head_x, head_y = puppet.arena_spot("head")
        if not self.struck:
            self.x += (head_x - self.x) * _GLIDE
        if self._ticks < _HANGING_TICKS:
            self.y += (max(_HANGS_AT, head_y + 2 * _SKULL) - self.y) * _GLIDE
            self.degrees = (-1) ** (self._ticks // 3) * 7 * (self._ticks / _HANGING_TICKS) ** 3
            return []
        self._up -= _GRAVITY * TICK_SECONDS
        self.x, self.y = self.x + self._across * TICK_SECONDS, self.y + self._up * TICK_SECONDS
        if not self.struck and self.y <= max(head_y + _SKULL, _LYING):  # the head may be down a hole
            self.struck, self._up = True, _REBOUND[1]
            self._across = _REBOUND[0] * (1 if head_x < 0 else -1)  # away from the nearer wall
            return [Bonked(self._side, (head_x, head_y + _SKULL))]
        if self.y <= _LYING:
            self.y, self._across, self._up, self.degrees = _LYING, 0.0, 0.0, 180.0 * round(self.degrees / 180)
        elif self.struck:
            self.degrees -= _TUMBLE * TICK_SECONDS * self._across / _REBOUND[0]
        return []
