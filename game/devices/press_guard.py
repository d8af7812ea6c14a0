"""Keeps presses that were meant for one screen from acting on the next."""

from math import dist, inf
from typing import NamedTuple

from game.devices.controls import DIRECTIONS, Device, Press

_REACTION_SECONDS = 0.35  # nobody answers a surprise sooner
_QUIET_SECONDS = 0.6  # without a press, after which a player has stopped mashing
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_REACH = 0.35, 8  # and how far the pointer may slip, in layout units

Click = tuple[float, float]  # where


class _Tap(NamedTuple):
    at: float  # s
    source: str
    front: int  # which of the things that have come up it was made on


class PressGuard:
    """Directions always pass, since they choose and do not act."""

    def __init__(self) -> None:
        self._clock = 0.0
        self._front, self._changed_at = 0, -inf
        self._surprised = False
        self._taps: dict[Device, _Tap] = {}  # the latest of each
        self._earlier: _Tap | None = None  # on the same device as the very latest, and before it
        self._mashing: set[Device] = set()
        self._cause: Press | Click | None = None

    def update(self, seconds: float) -> None:
        self._clock += seconds

    def change(self, cause: Press | Click | None, from_play: bool, same_scene: bool) -> None:
        """Something new has come up. With no cause, nobody asked for it."""
        # A press that led to the last screen is spent, and is no sign of mashing.
        self._taps = {
            device: tap
            for device, tap in self._taps.items()
            if self._is_recent(tap) and (tap.front == self._front or device in self._mashing)
        }
        self._mashing = set(self._taps)
        if isinstance(cause, Press) and (same_scene or not from_play):
            # Whoever asked for it is ready for it, unless they were hammering away already.
            earlier = self._earlier
            busy = earlier and earlier.front == self._front and self._is_recent(earlier)
            if not (earlier and busy and (from_play or earlier.source == cause.source)):
                self._mashing.discard(cause.device)
        self._front += 1
        pausing = from_play and same_scene  # the button that paused may always carry on
        self._cause = None if isinstance(cause, Press) and not pausing else cause
        self._changed_at, self._surprised = self._clock, cause is None

    def admits(self, press: Press) -> bool:
        """To be asked of every press that goes down, in play too: it is how mashing is known."""
        if press.menu in DIRECTIONS:
            return True
        self._earlier = self._taps.get(press.device)
        self._taps[press.device] = _Tap(self._clock, press.source, self._front)
        if self._too_soon:
            self._mashing.add(press.device)
        elif not (self._earlier and self._is_recent(self._earlier)):
            self._mashing.discard(press.device)
        return press == self._cause or press.device not in self._mashing

    def admits_click(self, spot: Click) -> bool:
        second_half = (
            isinstance(self._cause, tuple)
            and self._clock - self._changed_at < _DOUBLE_CLICK_SECONDS
            and dist(spot, self._cause) < _DOUBLE_CLICK_REACH
        )
        return not (self._too_soon or second_half)

    @property
    def _too_soon(self) -> bool:
        return self._surprised and self._clock - self._changed_at < _REACTION_SECONDS

    def _is_recent(self, tap: _Tap) -> bool:
        return self._clock - tap.at < _QUIET_SECONDS
